import { fail } from "../../../base/diagnostic.ts";
import { parseJson } from "../../../base/json.ts";
import { validate } from "../../../generated/readings-model.js";
import type { Source } from "../../../language/rules/imports.ts";
import { primarySubtag } from "../../language.ts";
import { type ReadingsModel, VERSION } from "./format.ts";
import { NAMES } from "./packed.ts";

/** The model in a file, for a domain in the language with this tag. */
export function readModel({ file, text }: Source, tag: string): ReadingsModel {
  const span = { file, line: 1, column: 1 };
  const hint = "Make it again with `probdial learn`.";
  if (Number(/"version":\s*(\d+)/.exec(text)?.[1]) > VERSION)
    fail("version", "A later version of probdial made this model.", span, "Upgrade.");
  const model = parseJson<ReadingsModel>(text, validate, "model of readings", span);
  if (model.language !== "und" && model.language !== primarySubtag(tag)) {
    fail(
      "bad-readings",
      `This model is for the language "${model.language}", and the domain's is "${tag}".`,
      span,
      hint,
    );
  }
  for (const row of Object.values(model.weights)) {
    for (const name in row) {
      if (!NAMES.includes(name))
        fail("bad-readings", `This model has a weight for "${name}", which is no role or act.`, span, hint);
    }
  }
  return model;
}
