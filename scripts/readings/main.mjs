// Trains the models of readings that ship. Usage: npm run train:readings -- LANGUAGE [options], as data/README.md says.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadLanguage } from "../../src/understanding/languages/index.ts";
import { modelOf, modelText } from "../../src/understanding/readings/model/format.ts";
import { FOLDS, reliability, report, split, thinned } from "./folds.mjs";
import { train } from "./train.mjs";

/** Each has `corpusOf(language)`. The model that knows no words, `und`, is trained on English with its words hidden. */
const CORPORA = { en: () => import("./en.mjs"), de: () => import("./de.mjs") };
const SEED = 1;

const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const { values, positionals } = parseArgs({
  options: { out: text, without: text, share: text, folds: text, misses: flag, uniform: flag },
  allowPositionals: true,
});
const [name = "en"] = positionals;
const isWordless = name === "und";
const language = await loadLanguage(isWordless ? "en" : name);
const whole = (await CORPORA[language.tag]()).corpusOf(language);
const corpus = { ...whole, logs: whole.logs.filter(({ set }) => !values.without?.split(",").includes(set)) };
const share = Number(values.share ?? (isWordless ? 0.5 : 1));
const base = language.tag === "en" ? undefined : JSON.parse(readFileSync("models/readings-und.json", "utf8"));
const trainOn = (part) => train({ language, corpus: thinned(part, share), seed: SEED, share, base, isWordless });

if (values.folds) {
  const answers = [];
  const classes = !values.uniform && language.fragments?.model;
  for (let fold = 0; fold < Math.min(FOLDS, Number(values.folds)); fold++) {
    const { held, kept } = split(corpus, fold);
    answers.push(
      ...(await report(held, language, await trainOn(kept), {
        classes,
        miss: values.misses ? console.log : undefined,
      })),
    );
  }
  console.table(reliability(answers));
} else {
  const model = { ...modelOf(name, await trainOn(corpus)), credit: corpus.credit, standalone: true };
  writeFileSync(values.out ?? `models/readings-${name}.json`, modelText(model));
}
