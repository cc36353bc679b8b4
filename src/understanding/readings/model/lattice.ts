// The moves that an utterance may make, with their features. Training reuses a lattice in each pass.

import type { Analysis } from "../analysis/analysis.ts";
import { type Candidate, ROLES } from "../analysis/candidates.ts";
import { readingFeatures, utteranceFeatures, wordFeatures } from "../features/act.ts";
import { candidateFeatures, noveltyOf } from "../features/candidate.ts";
import { pairFeatures, type RoleAssignment } from "../features/pair.ts";
import type { Move } from "../reading.ts";
import type { Rows, Weights } from "./weights.ts";

/** One move that a reading may make. */
export interface Option extends RoleAssignment {
  readonly move: Move;
  /** Its index in the table of scores, which has a row for each candidate and a column for each role. */
  readonly cell: number;
  /** The log probability of its value among the values that the kind gives the span. */
  readonly prior: number;
  /** A bit for its sort of move. */
  readonly sort: number;
}

const SORTS = [
  "the-answer-asked-for",
  "a-new-answer",
  "a-held-answer",
  "another-answer",
  "a-refusal",
  "a-question",
  "a-change",
  "a-shown-value",
] as const;

function sortOf(analysis: Analysis, { candidate, role }: RoleAssignment): (typeof SORTS)[number] {
  if (candidate.type === "shown") return "a-shown-value";
  if (role === "refuse") return "a-refusal";
  if (role === "ask") return "a-question";
  if (role === "change") return "a-change";
  const novelty = noveltyOf(analysis, candidate);
  if (novelty === "is-held") return "a-held-answer";
  if (!candidate.profile || analysis.asked.includes(candidate.profile.question.id)) return "the-answer-asked-for";
  return novelty === "differs" ? "another-answer" : "a-new-answer";
}

export class Lattice {
  readonly options: Option[] = [];
  readonly candidateRows: readonly Rows[];
  readonly wordRows: readonly Rows[];
  readonly utteranceRows: Rows;
  /** For each index, how many earlier words are off topic or inside a value. A reading should cover these. */
  readonly contentBefore: number[] = [0];
  private readonly pairs = new Map<number, Rows>();
  private readonly readings = new Map<number, Rows>();

  constructor(
    readonly analysis: Analysis,
    candidates: readonly Candidate[],
    readonly weights: Weights,
  ) {
    this.candidateRows = candidates.map((each) =>
      weights.rowsOf("roles", (emit) => candidateFeatures(analysis, each, emit)),
    );
    this.wordRows = analysis.words.map((_, at) => weights.rowsOf("acts", (emit) => wordFeatures(analysis, at, emit)));
    this.utteranceRows = weights.rowsOf("acts", (emit) => utteranceFeatures(analysis, emit));
    analysis.words.forEach(({ isOffTopic, tag }, at) => {
      this.contentBefore.push(this.contentBefore[at] + (isOffTopic || tag[0] === "@" ? 1 : 0));
    });
    candidates.forEach((candidate, at) => {
      const { mention, moves } = candidate;
      const prior = mention ? Math.log(mention.probability / mention.mass) : 0;
      ROLES.forEach((role, column) => {
        const move = moves[role];
        const cell = at * ROLES.length + column;
        if (!move) return;
        const sort = 1 << SORTS.indexOf(sortOf(analysis, { candidate, role }));
        this.options.push({ candidate, role, move, cell, prior, sort });
      });
    });
  }

  pairRows(earlier: Option, later: Option): Rows {
    const key = earlier.cell * this.candidateRows.length * ROLES.length + later.cell;
    let rows = this.pairs.get(key);
    if (!rows) {
      rows = this.weights.rowsOf("single", (emit) => pairFeatures(this.analysis, earlier, later, emit));
      this.pairs.set(key, rows);
    }
    return rows;
  }

  /** The features of a whole reading. `sorts` is a bit set, and `explained` counts the content words that it covers. */
  readingRows(sorts: number, explained: number): Rows {
    const unexplained = Math.min(5, (this.contentBefore.at(-1) as number) - explained);
    const key = sorts * 8 + unexplained;
    let rows = this.readings.get(key);
    if (!rows) {
      const names = SORTS.filter((_, bit) => sorts & (1 << bit));
      rows = this.weights.rowsOf("acts", (emit) => readingFeatures(this.analysis, names, unexplained, emit));
      this.readings.set(key, rows);
    }
    return rows;
  }
}
