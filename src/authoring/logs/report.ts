import { formatSpan } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { sum } from "../../base/sum.ts";
import type { JudgedTurn, Verdict } from "./score.ts";

export interface Confusion {
  readonly question: string;
  readonly wanted: string | null;
  readonly believed: string | null;
  readonly count: number;
  /** The first turn at which it arose. */
  readonly example: string;
  readonly place: string;
}

/** The beliefs whose probability lay from `from` up to `to`. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly probability: number;
  readonly right: number;
}

/** A proportion is null if there were no cases to count. */
export interface Report {
  readonly turns: number;
  readonly figures: Readonly<Record<string, number | null>>;
  /** `informed`, for each question. */
  readonly questions: Readonly<Record<string, number | null>>;
  readonly confusions: readonly Confusion[];
  readonly reliability: readonly Band[];
}

const SURE = 0.9;
const EDGES = [0, 0.5, 0.7, 0.9, 0.97, 0.99, 1];

const rounded = (value: number): number => Number(value.toFixed(3));
const share = <Item>(items: readonly Item[], test: (item: Item) => boolean): number | null =>
  items.length > 0 ? rounded(items.filter(test).length / items.length) : null;
const isRight = (verdict: Verdict): boolean => verdict.isRight;
const isHeld = ({ value, wanted }: Verdict): boolean => value !== undefined && wanted?.length !== 0;
const isSure = (verdict: Verdict): boolean => isHeld(verdict) && verdict.probability >= SURE;

/** Each verdict in the turn at which it first holds. One that merely lasts is not counted again. */
function fresh(turns: readonly JudgedTurn[]): (readonly [Verdict, JudgedTurn])[] {
  return turns.flatMap((turn, at) => {
    const before = turns[at - 1]?.log === turn.log ? turns[at - 1].verdicts : [];
    const isNew = ({ value, wanted }: Verdict, i: number): boolean =>
      value !== before[i]?.value || wanted !== before[i]?.wanted;
    return turn.verdicts.filter(isNew).map((verdict) => [verdict, turn] as const);
  });
}

function confusionsOf(turns: readonly JudgedTurn[]): Confusion[] {
  const groups = new Map<string, Omit<Confusion, "count">[]>();
  for (const [{ question, wanted, value, isRight }, { text, log }] of fresh(turns)) {
    const pair = { question, wanted: wanted?.[0] ?? null, believed: value ?? null };
    if (!isRight) addTo(groups, JSON.stringify(pair), { ...pair, example: text, place: formatSpan(log.span) });
  }
  return [...groups.values()].map((group) => ({ ...group[0], count: group.length })).sort((a, b) => b.count - a.count);
}

function reliabilityOf(turns: readonly JudgedTurn[]): Band[] {
  const held = fresh(turns)
    .map(([verdict]) => verdict)
    .filter(isHeld);
  return EDGES.slice(1).flatMap((to, at) => {
    const band = held.filter(({ probability }) => probability >= EDGES[at] && (probability < to || to === 1));
    const probability = rounded(sum(band.map((verdict) => verdict.probability)) / band.length);
    return band.length > 0
      ? [{ from: EDGES[at], to, count: band.length, probability, right: share(band, isRight) as number }]
      : [];
  });
}

export function reportOf(turns: readonly JudgedTurn[]): Report {
  const all = turns.flatMap(({ verdicts }) => verdicts);
  const stated = all.filter(({ isStated }) => isStated);
  const byQuestion = new Map<string, Verdict[]>();
  for (const verdict of stated) addTo(byQuestion, verdict.question, verdict);
  return {
    turns: turns.length,
    figures: {
      joint: share(turns, ({ verdicts }) => verdicts.every(isRight)),
      wrong: share(turns, ({ verdicts }) => verdicts.some((verdict) => isHeld(verdict) && !verdict.isRight)),
      informed: share(stated, isRight),
      sureAndRight: share(stated, (verdict) => verdict.isRight && isSure(verdict)),
      rightWhenSure: share(all.filter(isSure), isRight),
    },
    questions: Object.fromEntries([...byQuestion].map(([id, verdicts]) => [id, share(verdicts, isRight)])),
    confusions: confusionsOf(turns),
    reliability: reliabilityOf(turns),
  };
}
