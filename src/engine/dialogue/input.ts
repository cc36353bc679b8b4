import { checkedDay } from "../../base/day.ts";
import { fail } from "../../base/diagnostic.ts";
import { validated } from "../../base/json.ts";
import { enforce } from "../../base/limits.ts";
import { readValue, utteranceValue } from "../../base/read-value.ts";
import { plainNumerals } from "../../base/text.ts";
import type { EffectOutcome, Heard, Hypothesis, Turn, Written } from "../../base/turn.ts";
import { booleanValue, keyOf, NONE, numberValue, type Value } from "../../base/value.ts";
import { validate } from "../../generated/turn.js";
import type { Network } from "../network/network.ts";
import { EPSILON } from "../network/rounding.ts";
import type { Outcomes, Variable } from "../network/variable.ts";
import { asPrediction, PREDICTION } from "../runtime/agreement.ts";

/** Texts with their probabilities, which may leave some mass over. */
export type Hypotheses = Outcomes<string>;

/** Appending multiplies the hypotheses, so only the likeliest go on. */
const MOST_APPENDED = 200;

function checkOutcomes(turn: Turn, outcomes: readonly EffectOutcome[]): void {
  if (outcomes.some(({ result, error }) => result !== undefined && error !== undefined)) {
    fail("bad-turn", 'An outcome has a "result" or an "error", but not both.');
  }
  if (outcomes.every(({ id }) => id === undefined)) return;
  const isAlone = Object.keys(turn).every((key) => key === "outcomes" || key === "today");
  if (!isAlone) fail("bad-turn", "The outcomes of deferred effects are a turn of their own.");
}

/** Without scores, the nth hypothesis weighs n ** -RANK_FALL. scripts/train-speech.mjs fits this to real calls. */
const RANK_FALL = 1.8;

export function checkTurn(turn: Turn): void {
  validated(turn, validate, "turn");
  if (turn.asks !== undefined && turn.system === undefined) fail("bad-turn", '"asks" needs a "system" beside it.');
  if (turn.today !== undefined) checkedDay(turn.today, "bad-turn");
  if (turn.outcomes) checkOutcomes(turn, turn.outcomes);
  if (!turn.partial) return;
  if (turn.user === undefined) fail("bad-turn", 'A partial turn needs a "user".');
  if (turn.restart) fail("bad-turn", "A restart cannot be partial.");
}

/** Missing mass goes to None, and a sum above 1 is scaled down. */
export function completed(outcomes: Outcomes<Value>): Outcomes<Value> {
  let mass = 0;
  for (const outcome of outcomes) mass += outcome[1] >= 0 ? outcome[1] : Number.NaN;
  if (!Number.isFinite(mass)) fail("bad-number", "A probability must be a finite number, 0 or more.");
  if (mass > 1) return outcomes.map(([value, probability]) => [value, probability / mass]);
  return mass < 1 - EPSILON ? [...outcomes, [NONE, 1 - mass]] : outcomes;
}

/** The variable for values that come from outside the rules. */
export function variableOf(network: Network, name: string, outcomes: Outcomes<Value>): Variable<Value> {
  const variable = network.root(completed(outcomes), keyOf);
  return name.endsWith(PREDICTION) ? variable.map(asPrediction) : variable;
}

function scored(list: readonly (string | Hypothesis)[]): Hypotheses {
  const items = list.map((item): Hypothesis => (typeof item === "string" ? { text: item } : item));
  const count = (key: keyof Hypothesis) => items.filter((item) => item[key] !== undefined).length;
  if (count("probability") === items.length) return items.map(({ text, probability = 0 }) => [text, probability]);
  if (count("probability") > 0 || ![0, items.length].includes(count("logScore"))) {
    fail("bad-n-best", "Give every hypothesis a probability, or every one a logScore, or none of them either.");
  }
  const scores = items.map(({ logScore }, rank) => logScore ?? -RANK_FALL * Math.log(rank + 1));
  const best = scores.reduce((a, b) => Math.max(a, b));
  const total = scores.reduce((sum, score) => sum + Math.exp(score - best), 0);
  return items.map(({ text }, i) => [text, Math.exp(scores[i] - best) / total]);
}

export function hypothesesOf(heard: Heard): Hypotheses {
  if (typeof heard === "string") return [[heard, 1]];
  const list = Array.isArray(heard) ? heard : Object.entries(heard);
  enforce("hypotheses", list.length, "This n-best list");
  return list === heard ? scored(list) : (list as Hypotheses);
}

export function utteranceOutcomes(hypotheses: Hypotheses): Outcomes<Value> {
  let length = 0;
  return hypotheses.map(([text, probability]) => {
    enforce("utterance length", text.length, "This utterance");
    length += text.length;
    enforce("turn length", length, "This n-best list");
    return [utteranceValue(plainNumerals(text)), probability];
  });
}

/** Each hypothesis so far, followed by each of the next. Where one side heard nothing, the other stands alone. */
export function appended(first: Hypotheses, second: Hypotheses): Hypotheses {
  const [starts, ends] = [first, second].map((part) => {
    const mass = part.reduce((sum, [, probability]) => sum + probability, 0);
    return [
      ...part.map(([text, probability]) => [text, probability / Math.max(1, mass)] as const),
      ["", 1 - mass] as const,
    ];
  });
  const joined = new Map<string, number>();
  for (const [start, p] of starts) {
    for (const [end, q] of ends) {
      const text = `${start} ${end}`.trim();
      if (text && p > EPSILON && q > EPSILON) joined.set(text, (joined.get(text) ?? 0) + p * q);
    }
  }
  return [...joined].sort((a, b) => b[1] - a[1]).slice(0, MOST_APPENDED);
}

export function writtenOutcomes(name: string, written: Written): Outcomes<Value> {
  if (written === null) return [[NONE, 1]];
  if (typeof written === "number") return [[numberValue(written), 1]];
  if (typeof written === "boolean") return [[booleanValue(written), 1]];
  const entries: Hypotheses = typeof written === "string" ? [[written, 1]] : Object.entries(written);
  enforce("hypotheses", entries.length, `The distribution of ${name}`);
  return entries.map(([text, probability]) => {
    enforce("value length", text.length, `A value of ${name}`);
    return [readValue(text), probability];
  });
}
