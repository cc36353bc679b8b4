import { hashOf, pack } from "../../src/understanding/readings/model/packed.ts";
import { Weights } from "../../src/understanding/readings/model/weights.ts";
import { examplesOf } from "../../src/understanding/readings/training/logs.ts";
import { LearntUnderstander } from "../../src/understanding/readings/understander.ts";
import { losses, reply, track } from "./evaluate.mjs";

export const FOLDS = 3;
/** If the weights are calibrated, the loss is least near 1. */
const SCALES = [0.7, 0.85, 1, 1.15, 1.3];
const EDGES = [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 1.01];

/** The part of the corpus that a fold holds out, and the rest. */
export function split(corpus, fold) {
  const named = [...new Set(corpus.logs.filter(({ hasAsks }) => hasAsks).map(({ group }) => group))];
  const foldOf = ({ group }) => (named.includes(group) ? named.indexOf(group) : hashOf(group) >>> 4) % FOLDS;
  const part = (test) => ({ ...corpus, logs: corpus.logs.filter(test), replies: corpus.replies.filter(test) });
  return { held: part((each) => foldOf(each) === fold), kept: part((each) => foldOf(each) !== fold) };
}

/** Every nth log and aside, for a quick trial. */
export function thinned(corpus, share) {
  const isKept = (_, at) => (at * share) % 1 < share - 1e-9;
  return {
    ...corpus,
    logs: corpus.logs.filter(isKept),
    replies: corpus.replies.filter((row, at) => row.is !== "aside" || isKept(row, at)),
  };
}

/** For each band of probability: how many answers lay in it, their mean probability, and the share that was right. */
export function reliability(answers) {
  return EDGES.slice(1).map((to, at) => {
    const band = answers.filter(({ p }) => p >= EDGES[at] && p < to);
    const mean = (read) => Number((band.reduce((sum, answer) => sum + read(answer), 0) / band.length).toFixed(3));
    return {
      from: EDGES[at],
      answers: band.length,
      probability: mean(({ p }) => p),
      right: mean(({ isRight }) => isRight),
    };
  });
}

/** Prints the figures for each held-out set, and returns the answers that were given in the services. */
export async function report(held, language, learnt, how) {
  const weights = new Weights([pack({ weights: learnt })]);
  const unseen = [];
  for (const set of new Set(held.logs.map((log) => log.set))) {
    const logs = held.logs.filter((log) => log.set === set);
    const { figures, answers } = await track(logs, weights, how);
    const examples = logs.flatMap((log) => examplesOf(log, new LearntUnderstander(log.resources, weights)));
    console.log(set, JSON.stringify(figures), "loss by scale:", ...losses(examples, weights, SCALES));
    if (logs[0].hasAsks) unseen.push(...answers);
  }
  if (held.replies.length > 0)
    console.log("replies", JSON.stringify(await reply(held.replies, language, weights, how)));
  return unseen;
}
