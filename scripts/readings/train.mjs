// Trains a model of readings on the examples of one language.
import { readFileSync } from "node:fs";
import { remembered } from "../../src/base/remembered.ts";
import { Rng } from "../../src/base/rng.ts";
import { listKind } from "../../src/understanding/kinds/list-kind.ts";
import { loadNsuClassifier } from "../../src/understanding/nsu/index.ts";
import { pack, weightsOf } from "../../src/understanding/readings/model/format.ts";
import { stagehandOf } from "../../src/understanding/readings/scene/stagehand.ts";
import { fitPrompts, fitReadings, prepare } from "../../src/understanding/readings/training/fit.ts";
import { LearningWeights } from "../../src/understanding/readings/training/learning-weights.ts";
import { examplesOf, promptExamplesOf } from "../../src/understanding/readings/training/logs.ts";
import { LearntUnderstander } from "../../src/understanding/readings/understander.ts";
import { isMatter } from "../../src/understanding/text/word-classes.ts";
import { replyExamples } from "./corpora.mjs";
import { readForms } from "./forms.mjs";
import { Writer } from "./written.mjs";

export const SCHEDULE = { passes: 5, rate: 0.15, decay: 0.05, leastCount: 4, dropout: 0.5, leastWeight: 0.05 };

export const modelOf = (language, weights, credit) => ({
  format: "probdial-readings",
  version: 1,
  language,
  credit,
  weights,
});

export function writerOf(language, replies, rng) {
  const read = (name) => readFileSync(`data/readings/${language.tag.split("-")[0]}/${name}.txt`, "utf8");
  const aside = replies.filter(({ is }) => is === "aside").map(({ text }) => text.replace(/[(){}<>|]/g, ""));
  return new Writer(read("examples"), readForms(read("forms"), language), rng, { aside });
}

export async function withClasses(example) {
  const { hypothesis, context } = example;
  const history =
    context.history.length > 0 || !context.prompt ? context.history : [{ speaker: "m", text: context.prompt }];
  const { probabilities } = (await loadNsuClassifier()).classify({
    context: history,
    speaker: "u",
    text: hypothesis.text,
  });
  return { ...example, hypothesis: { ...hypothesis, classes: probabilities } };
}

/** The patterns have few words of content, and so teach mostly by classes. */
const hidesSome = (rng, share) => (_, tag) => isMatter(tag) && rng.uniform() < share;

/** As a domain in a language that probdial does not have would see the same words. */
function foreigner(language) {
  const stranger = { ...language, readings: undefined };
  const words = { yes: ["yeah", "yep", "ok", "okay", "correct", "that's right"], no: ["nope", "wrong"] };
  const stances = listKind(
    Object.entries(words).map(([value, synonyms]) => ({ value, synonyms })),
    language,
  );
  const handOf = remembered(({ kinds }) => stagehandOf(stranger, new Map([...kinds, ["yes-no", stances]])));
  return (example) => ({ ...example, hand: handOf(example.hand) });
}

export async function train({
  language,
  logs,
  replies,
  seed,
  schedule = SCHEDULE,
  base,
  isWordless,
  share = 1,
  classes = 0,
  log = () => {},
}) {
  const rng = Rng.seeded(seed);
  const weights = new LearningWeights(schedule, base && pack(base));
  const asking = logs.filter(({ set }, at) => set === "services" && at % 2 === 0);
  fitPrompts(
    asking.flatMap((each) => promptExamplesOf(each, each.hand, () => isWordless)),
    weights,
    rng,
  );
  log("prompts");
  const prompts = weightsOf([pack(modelOf("und", weights.changes())), ...(base ? [pack(base)] : [])]);
  const writer = writerOf(language, replies, rng);
  const real = [
    ...logs.flatMap((each) => examplesOf(each, new LearntUnderstander(each.hand, prompts)).map((example) => ({ ...example, domain: each.domain }))),
    ...replyExamples(replies, writer),
  ];
  const written = writer.examples(share);
  log("examples");
  const prepared = [];
  const estranged = foreigner(language);
  const lost = new Map();
  for (const example of [...real, ...written]) {
    const classed = rng.uniform() < classes ? await withClasses(example) : example;
    weights.domain = example.domain;
 const hides = isWordless ? () => true : hidesSome(rng, example.section ? 0.4 : 0.1);
    const made = prepare(isWordless && rng.uniform() < 0.3 ? estranged(classed) : classed, weights, hides);
    // A logged turn with no candidate has nothing to teach, since its act is not known.
    if (made && (!example.informs || made.lattice.options.length > 0)) prepared.push(made);
    else if (example.section)
      lost.set(example.section, [...(lost.get(example.section) ?? []), example.hypothesis.text]);
  }
  log(`prepared ${prepared.length}`, lost);
  weights.domain = undefined;
 fitReadings(prepared, weights, rng);
  log("fitted");
  return weights;
}
