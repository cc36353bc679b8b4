// The recorded calls, as answers with their attempts.
import { readFileSync } from "node:fs";
import { hypothesesOf } from "../../src/engine/dialogue/input.ts";
import { birthdateCode } from "../../src/understanding/speech/dates.ts";
import { postcodeShapes, shapedCode } from "../../src/understanding/speech/shapes.ts";

export const FAMILIES = { postcode: "code", name: "name", birthday: "date" };
const CODES = { code: shapedCode(postcodeShapes("GB")), date: birthdateCode("2022-01-01") };

export const codeOf = (family, listener) => CODES[family] ?? listener.name("both");

/** Each call has its `caller`, and for each question an answer with its true `value`. */
export function readCalls(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map(JSON.parse).map((call) => {
    const answers = Object.entries(FAMILIES).map(([question, family]) => {
      const attempts = call.turns.flatMap(({ asks }, i) => {
        if (asks !== question) return [];
        const hypotheses = hypothesesOf(call.turns[i + 1].user).map(([text, probability]) => ({ text, probability }));
        return [{ hypotheses }];
      });
      return { question, family, value: call[question], attempts };
    });
    return { caller: call.caller, name: call.name, answers };
  });
}
