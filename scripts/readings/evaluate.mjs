// Scores a model on held-out logs and replies, with a simple tracker in the place of the rule library.
import { Rng } from "../../src/base/rng.ts";
import { prepare, splitParses } from "../../src/understanding/readings/training/fit.ts";
import { examplesOf, plain } from "../../src/understanding/readings/training/logs.ts";
import { LearntUnderstander } from "../../src/understanding/readings/understander.ts";
import { replyExamples } from "./replies.mjs";
import { withClasses, writerOf } from "./train.mjs";

const share = (list) => Number((list.filter(Boolean).length / list.length).toFixed(3));

function updated(belief, id, readings) {
  const next = new Map();
  const add = (value, probability) => next.set(value, (next.get(value) ?? 0) + probability);
  let rest = 1;
  for (const { moves, probability } of readings) {
    const own = moves.filter(({ question, type }) => question === id && ["answer", "refuse", "change"].includes(type));
    if (own.length === 0) continue;
    rest -= probability;
    if (own[0].type === "answer") add(own[0].value, probability);
    else
      for (const [value, p] of belief)
        add(own.some((move) => move.type === "change" || move.value === value) ? undefined : value, p * probability);
  }
  for (const [value, p] of belief) add(value, p * rest);
  return next;
}

/** The figures of ../shared/real/score.mjs, and each answer's probability with whether it was right. */
export async function track(logs, weights, { classes, miss }) {
  const tally = { joint: [], wrong: [], informed: [], sureAndRight: [], rightWhenSure: [] };
  const answers = [];
  for (const log of logs) {
    const understander = new LearntUnderstander(log.resources, weights);
    const beliefs = new Map(log.task.questions.map(({ id }) => [id, new Map([[undefined, 1]])]));
    const best = (id) => [...beliefs.get(id)].reduce((a, b) => (b[1] > a[1] ? b : a));
    const wanted = Object.fromEntries(log.turns.flatMap(({ mentions = [] }) => mentions.map((id) => [id, []])));
    let missed = [];
    for (const example of examplesOf(log, understander)) {
      const { hypothesis, context, informs } = classes ? await withClasses(example) : example;
      const held = [...beliefs.keys()].flatMap((question) =>
        best(question)[0] ? [{ question, value: best(question)[0] }] : [],
      );
      const [readings] = understander.understand([hypothesis], { ...context, answers: held });
      Object.assign(wanted, informs);
      const fits = (id, value) =>
        id in wanted
          ? wanted[id].length === 0 || wanted[id].map(plain).includes(plain(value ?? ""))
          : value === undefined;
      for (const [id, belief] of beliefs) {
        beliefs.set(id, updated(belief, id, readings));
        const given = updated(new Map([[undefined, 1]]), id, readings);
        if (wanted[id]?.length !== 0)
          for (const [value, p] of given) if (value) answers.push({ p, isRight: fits(id, value) });
      }
      const isRight = (id) => fits(id, best(id)[0]);
      const isSure = (id) => best(id)[0] !== undefined && best(id)[1] >= 0.9;
      const before = missed;
      missed = [...beliefs.keys()].filter((id) => !isRight(id));
      for (const id of missed.filter((each) => !before.includes(each))) {
        miss?.(
          `${log.set} ${context.prompt.slice(-70)} [${context.asked}] / ${hypothesis.text} => ${id}: ${best(id)[0]} ${best(id)[1].toFixed(2)}, not ${wanted[id]?.[0]}`,
        );
      }
      tally.joint.push(missed.length === 0);
      tally.wrong.push(missed.some((id) => best(id)[0] !== undefined));
      for (const id of Object.keys(informs).filter((each) => informs[each].length > 0)) {
        tally.informed.push(isRight(id));
        tally.sureAndRight.push(isRight(id) && isSure(id));
      }
      for (const id of beliefs.keys())
        if (isSure(id) && wanted[id]?.length !== 0) tally.rightWhenSure.push(isRight(id));
    }
  }
  return { figures: Object.fromEntries(Object.entries(tally).map(([name, list]) => [name, share(list)])), answers };
}

export async function reply(replies, language, weights, { classes, miss }) {
  const tally = { yesBooks: [], wrongBookings: [], asideChanges: [] };
  for (const example of replyExamples(replies, writerOf(language, replies, Rng.seeded(2)))) {
    const { resources, hypothesis, context, is } = classes ? await withClasses(example) : example;
    const [readings] = new LearntUnderstander(resources, weights).understand([hypothesis], context);
    const chance = (test) => readings.reduce((sum, { moves, probability }) => sum + (test(moves) ? probability : 0), 0);
    const yes = chance((moves) => moves.length === 1 && moves[0].type === "yes");
    const change = chance((moves) => moves.some(({ type }) => type === "answer" || type === "change"));
    if (context.stage === "read-back") tally[is === "yes" ? "yesBooks" : "wrongBookings"].push(yes >= 0.9);
    else if (is === "aside" && context.task) tally.asideChanges.push(change > 0.5);
    if (context.stage === "read-back" && (is === "yes" ? yes < 0.9 : yes > 0.5))
      miss?.(`replies ${is}: ${hypothesis.text} => yes ${yes.toFixed(2)}`);
    if (is === "aside" && change > 0.5)
      miss?.(`replies [${context.asked}] ${hypothesis.text} => ${JSON.stringify(readings[0].moves)}`);
  }
  return {
    yesBooks: share(tally.yesBooks),
    wrongBookings: tally.wrongBookings.filter(Boolean).length,
    asideChanges: share(tally.asideChanges),
  };
}

/** The mean log loss of the examples, if all weights were multiplied by each of the scales. */
export function losses(examples, weights, scales, miss) {
  const contests = examples.flatMap((example) => {
    const prepared = prepare(example, weights);
    const sides = prepared && splitParses(prepared);
    return sides?.right.length > 0 ? [{ ...sides, example }] : [];
  });
  const mass = (parses, scale) => parses.reduce((sum, { score }) => sum + Math.exp(scale * score), 0);
  const loss = ({ right, wrong }, scale) => Math.log1p(mass(wrong, scale) / mass(right, scale));
  for (const each of contests)
    if (loss(each, 1) > Math.LN2)
      miss?.(
        `written ${each.example.section} [${each.example.context.stage} ${each.example.context.asked}] ${each.example.hypothesis.text}`,
      );
  return scales.map((scale) =>
    Number((contests.reduce((sum, each) => sum + loss(each, scale), 0) / contests.length).toFixed(4)),
  );
}
