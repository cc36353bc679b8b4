// Trains a model of readings on the examples of one language.
import { readFileSync } from "node:fs";
import { memoised } from "../../src/base/memoised.ts";
import { Rng } from "../../src/base/rng.ts";
import { listKind } from "../../src/understanding/kinds/list-kind.ts";
import { primarySubtag } from "../../src/understanding/language.ts";
import { loadNsuClassifier } from "../../src/understanding/nsu/index.ts";
import { resourcesOf } from "../../src/understanding/readings/analysis/resources.ts";
import { pack } from "../../src/understanding/readings/model/packed.ts";
import { Weights } from "../../src/understanding/readings/model/weights.ts";
import { fitPrompts, fitReadings, prepare } from "../../src/understanding/readings/training/fit.ts";
import { LearningWeights } from "../../src/understanding/readings/training/learning-weights.ts";
import { examplesOf, promptExamplesOf } from "../../src/understanding/readings/training/logs.ts";
import { meanOf, RUNS } from "../../src/understanding/readings/training/mean.ts";
import { LearntUnderstander } from "../../src/understanding/readings/understander.ts";
import { isContentClass } from "../../src/understanding/text/word-classes.ts";
import { readForms } from "./forms.mjs";
import { replyExamples } from "./replies.mjs";
import { Writer } from "./written.mjs";

/** Chosen by cross-validation. */
export const SCHEDULE = { passes: 5, rate: 0.15, decay: 0.05, leastCount: 4, dropout: 0.5, leastWeight: 0.1 };
/** The shares of words of content that are hidden. The patterns have few such words, and so teach by classes. */
const HIDDEN = { written: 0.4, real: 0.1 };
/** The share of a wordless model's examples that are read as if their language were unknown. */
const FOREIGN = 0.3;
/** The share of examples that have their NSU class, so that the model also works without one. */
const CLASSED = 0.6;

export function writerOf(language, replies, rng) {
  const read = (name) => readFileSync(`data/readings/${primarySubtag(language.tag)}/${name}.txt`, "utf8");
  const aside = replies.filter(({ is }) => is === "aside").map(({ text }) => text.replace(/[(){}<>|]/g, ""));
  return new Writer(read("examples"), readForms(read("forms"), language), rng, aside.length > 0 ? { aside } : {});
}

export async function withClasses(example) {
  const { hypothesis, context, resources } = example;
  const history =
    context.history.length > 0 || !context.prompt ? context.history : [{ speaker: "m", text: context.prompt }];
  const classifier = await loadNsuClassifier(resources.language.tag);
  const { probabilities } = classifier.classify({ context: history, speaker: "u", text: hypothesis.text });
  return { ...example, hypothesis: { ...hypothesis, classes: probabilities } };
}

/** As a domain in a language that probdial does not have would see the words: it lists only its yes and its no. */
function estranger(language, stances) {
  const stranger = { ...language, readings: undefined };
  const entries = Object.entries(stances).map(([value, synonyms]) => ({ value, synonyms }));
  const wordlessResourcesOf = memoised(({ kinds }) =>
    resourcesOf(stranger, new Map([...kinds, ["yes-no", listKind(entries, language)]])),
  );
  return (example) => ({ ...example, resources: wordlessResourcesOf(example.resources) });
}

/** Teaches the weights to guess what prompts ask, and returns a copy of them as they then are. */
function trainPrompts({ corpus, base, isWordless }, weights, rng) {
  const logs = corpus.logs.filter(({ hasAsks }) => hasAsks);
  fitPrompts(
    logs.flatMap((log) => promptExamplesOf(log, log.resources, () => isWordless)),
    weights,
    rng,
  );
  return new Weights([{ weights: weights.changes() }, ...(base ? [base] : [])].map(pack));
}

/** The examples, ready to be fitted. `lost` has the model-written ones whose values no kind finds. */
export async function prepareAll(options, weights, rng) {
  const { language, corpus, isWordless, share = 1 } = options;
  const prompts = trainPrompts(options, weights, rng);
  const writer = writerOf(language, corpus.replies, rng);
  const logged = corpus.logs.flatMap((log) =>
    examplesOf(log, new LearntUnderstander(log.resources, prompts)).map((example) => ({
      ...example,
      domain: log.domain,
    })),
  );
  const estranged = isWordless && estranger(language, corpus.stances);
  const hasClasses = options.hasClasses ?? (!isWordless && language.fragments?.model);
  const [prepared, lost] = [[], []];
  for (const given of [...logged, ...replyExamples(corpus.replies, writer), ...writer.examples(share)]) {
    let example = hasClasses && rng.uniform() < CLASSED ? await withClasses(given) : given;
    if (estranged && rng.uniform() < FOREIGN) example = estranged(example);
    const hidden = HIDDEN[example.section ? "written" : "real"];
    weights.domain = example.domain;
    const made = prepare(example, weights, (_, tag) => isWordless || (isContentClass(tag) && rng.uniform() < hidden));
    // A logged turn with no candidate has nothing to teach, since its act is not known.
    if (made && (!example.informs || made.lattice.options.length > 0)) prepared.push(made);
    else if (example.section) lost.push(example);
  }
  weights.domain = undefined;
  return { prepared, lost };
}

async function trainOnce(options, seed) {
  const rng = Rng.seeded(seed);
  const weights = new LearningWeights(SCHEDULE, options.base && pack(options.base));
  const { prepared, lost } = await prepareAll(options, weights, rng);
  console.error(`Fitting ${prepared.length} examples. No kind finds the values of ${lost.length} model-written ones.`);
  fitReadings(prepared, weights, rng);
  return weights.changes();
}

/** The weights of a whole model, which has those of `options.base` in it. */
export async function train(options) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await trainOnce(options, options.seed + run));
  return meanOf(runs, SCHEDULE.leastWeight, options.base?.weights);
}
