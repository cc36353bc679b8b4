import fc from "fast-check";
import { expect, test } from "vitest";
import { english, situation } from "./support.ts";

const WORDS =
  `the a of in on at to and or - / , . : $ ' 0 1 5 12 30 31 99 2027 7:30 1.5 1e400 99999999999999999999 th one two twenty hundred million
  half quarter point minus first last next after before from ago days weeks hours years month Monday March may Easter tomorrow pm noon
  morning past dollars cents me my wife adults name is Mr Zorbia S van Boston constructor __proto__ um`.split(/\s+/);
const VALUES = {
  date: /^\d{4}-\d\d-\d\d$/,
  time: /^(?:before |after )?(?:[01]\d|2[0-3]):[0-5]\d$/,
  number: /^-?\d+(?:\.\d+)?$/,
  money: /^-?\d+(?:\.\d+)?$/,
  ordinal: /^\d+$/,
  duration: /^P[\dYMDTHS]+$/,
};

function faultsIn(text, isExpected) {
  return [...english.kinds].flatMap(([name, kind]) => {
    const mentions = kind.find(text, { ...situation, isExpected });
    return mentions.filter(({ start, end, value, problem, probability }) => {
      const rivals = mentions.filter((other) => other.start === start && other.end === end);
      const total = rivals.reduce((sum, rival) => sum + rival.probability, 0);
      const isWritten = problem ? value === undefined : (VALUES[name] ?? /./).test(value ?? "");
      return !(start < end && end <= text.length && probability > 0 && total < 1.000001 && isWritten);
    });
  });
}

test("whatever is said, every mention keeps the contract", () => {
  const texts = fc.array(fc.constantFrom(...WORDS), { maxLength: 9 });
  fc.assert(
    fc.property(texts, fc.constantFrom(" ", " ", ""), fc.boolean(), (words, gap, isExpected) => {
      expect(faultsIn(words.join(gap), isExpected)).toEqual([]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
