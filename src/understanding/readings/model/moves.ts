// Turns a parse into the moves of reading.ts. Parses that differ only in ways that rules cannot use get the same moves.

import type { Analysis } from "../analysis/analysis.ts";
import { isShown } from "../analysis/candidates.ts";
import type { QuestionProfile } from "../analysis/profile.ts";
import { ACTS, type Act } from "../features/act.ts";
import type { Move } from "../reading.ts";
import type { Option } from "./lattice.ts";
import { partialCorrectionOf } from "./partial-corrections.ts";
import { hasReservation } from "./reservations.ts";
import { optionsOf, type Parse } from "./search.ts";

const valuesOf = (moves: readonly Move[], type: "answer" | "refuse"): string[] => [
  ...new Set(moves.flatMap((move) => (move.type === type ? [move.value] : []))),
];

/** Merges several moves about one question into a consistent set. */
function settled({ question: { id: question, many } }: QuestionProfile, moves: readonly Move[]): readonly Move[] {
  if (moves.length === 1) return moves;
  const refused = valuesOf(moves, "refuse");
  const refusals = refused.map((value): Move => ({ type: "refuse", question, value }));
  const given = valuesOf(moves, "answer").filter((value) => !refused.includes(value));
  // "Any day but Monday" and "any day, say Tuesday" both state a preference.
  const values = given.length + refused.length > 1 ? given.filter((value) => value !== "any") : given;
  const answers = values.map((value): Move => ({ type: "answer", question, value }));
  const unusable = moves.find(({ type }) => type === "unusable");
  if (many && answers.length > 0) return [...answers, ...refusals];
  if (values.length > 1) return [{ type: "either", question, values }];
  if (unusable) return [unusable];
  if (answers.length > 0) return answers;
  return refusals.length > 0 ? refusals : [moves.find(({ type }) => type === "change") ?? moves[0]];
}

function withStance(analysis: Analysis, stance: "yes" | "no", moves: readonly Move[]): readonly Move[] {
  const { mode, asked } = analysis;
  if (mode === "yes-no") {
    const isAnswered = moves.some((move) => move.type === "answer" && move.question === asked[0]);
    return isAnswered ? moves : [{ type: "answer", question: asked[0], value: stance }, ...moves];
  }
  if (moves.length === 0) return [{ type: stance }];
  if (mode === "proposal") return [{ type: stance }, ...moves];
  if (mode !== "check" && mode !== "read-back") return moves;
  if (stance === "no") return [{ type: stance }, ...moves];
  const news = moves.filter((move) => move.type !== "answer" || !isShown(analysis, move.question, move.value));
  // A yes that alters or queries what it agrees to is no yes to that.
  const alters = (move: Move): boolean =>
    mode === "read-back" || !("question" in move) || asked.includes(move.question);
  return news.some(alters) ? news : [{ type: stance }, ...news];
}

function bare(analysis: Analysis, act: Exclude<Act, "inform" | "yes" | "no">): readonly Move[] {
  if (act === "unclear") return [];
  if (act === "doubt" || act === "other") return [{ type: act }];
  if (act === "begin") return analysis.asked.length > 0 ? [{ type: "request", what: "greet" }] : [];
  return [{ type: "request", what: act }];
}

/** "Not at ten" rules out each value that those words may mean. */
function movesFor(analysis: Analysis, option: Option): Move[] {
  const { mention, siblings = [] } = option.candidate;
  const { move } = partialCorrectionOf(analysis, option) ?? option;
  if (move.type !== "refuse" || !mention) return [move];
  const twins = siblings.filter((other) => other !== mention && other.from === mention.from && other.to === mention.to);
  return [move, ...twins.flatMap(({ value }) => (value === undefined ? [] : [{ ...move, value }]))];
}

export function movesOf(analysis: Analysis, { path, act: column }: Parse): readonly Move[] {
  const act = ACTS[column];
  if (act !== "inform" && act !== "yes" && act !== "no") return bare(analysis, act);
  // In a language that is not known, any further word may be a reservation.
  if (act === "yes" && analysis.words.some(({ tag }) => tag === "FOREIGN")) return [{ type: "doubt" }];
  const options = optionsOf(path);
  const position = options.findLast(({ candidate }) => !candidate.profile);
  const moves = position ? [position.move] : [];
  const made: Move[] = [];
  for (const option of options) if (option.candidate.profile) made.push(...movesFor(analysis, option));
  for (const profile of analysis.task.questions) {
    const own = made.filter((move) => "question" in move && move.question === profile.question.id);
    if (own.length > 0) moves.push(...settled(profile, own));
  }
  if (act === "inform") return moves;
  const stated = withStance(analysis, act, moves);
  const agrees = analysis.mode === "read-back" && stated[0]?.type === "yes";
  return agrees && hasReservation(analysis, options) ? [{ type: "doubt" }] : stated;
}
