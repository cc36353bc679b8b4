// How often the kinds find the values that real users stated. Usage: jiti bench/kinds/run.mjs [--every N] [--misses]
import { parseArgs } from "node:util";
import { englishKinds } from "../../src/understanding/languages/en/kinds/index.ts";
import { STATED, score } from "./stated.mjs";

const { values: options } = parseArgs({
  options: { every: { type: "string", default: "1" }, misses: { type: "boolean" } },
});
const language = "en-US";
const kinds = englishKinds(language);

/** The likeliest value of each stretch. */
function read({ text, today, kind }) {
  const mentions = kinds.get(kind).find(text, { today, language, isExpected: true });
  const isBeaten = (mention) =>
    mentions.some(
      (other) => other.start < mention.end && mention.start < other.end && other.probability > mention.probability,
    );
  return mentions.filter((mention) => mention.value !== undefined && !isBeaten(mention)).map(({ value }) => value);
}

console.table(score(read, { every: Number(options.every), misses: options.misses }).tallies);

const texts = [...new Set(STATED.map(({ text }) => text))];
const readAll = (text) => [...kinds.values()].map((kind) => kind.find(text, { today: "2019-03-01", language }));
// The compiler needs a few rounds.
for (let round = 0; round < 3; round++) texts.forEach(readAll);
const before = process.cpuUsage();
texts.forEach(readAll);
console.log(
  `All kinds: ${(process.cpuUsage(before).user / texts.length).toFixed(1)} µs for each of ${texts.length} utterances`,
);
