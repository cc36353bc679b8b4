// All readings of an utterance, as the features of their parts. Training keeps it from one pass to the next.
import { readingFeatures, utteranceFeatures, wordFeatures } from "../features/act.ts";
import { candidateFeatures, noveltyOf } from "../features/candidate.ts";
import { type Cast, pairFeatures } from "../features/pair.ts";
import type { Move } from "../reading.ts";
import { type Candidate, ROLES } from "../scene/candidates.ts";
import type { Scene } from "../scene/scene.ts";
import type { Rows, Weights } from "./weights.ts";

/** One move that a reading may make. */
export interface Option extends Cast {
  readonly move: Move;
  /** Its place among the scores of all candidates' roles. */
  readonly cell: number;
  /** The log of the share that its kind gives this value among the stretch's values. */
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
];

function sortOf(scene: Scene, { candidate, role }: Cast): number {
  if (candidate.type === "shown") return 7;
  if (role !== "answer") return 3 + ROLES.indexOf(role);
  const novelty = noveltyOf(scene, candidate);
  if (novelty === "is-held") return 2;
  if (!candidate.profile || scene.asked.includes(candidate.profile.question.id)) return 0;
  return novelty === "differs" ? 3 : 1;
}

export class Lattice {
  readonly options: Option[] = [];
  readonly candidateRows: readonly Rows[];
  readonly wordRows: readonly Rows[];
  readonly utteranceRows: Rows;
  /** How many words that need explaining come before each place. */
  readonly matter: number[] = [0];
  private readonly pairs = new Map<number, Rows>();
  private readonly wholes = new Map<number, Rows>();

  constructor(
    readonly scene: Scene,
    candidates: readonly Candidate[],
    readonly weights: Weights,
  ) {
    this.candidateRows = candidates.map((each) =>
      weights.rowsOf("roles", (emit) => candidateFeatures(scene, each, emit)),
    );
    this.wordRows = scene.words.map((_, at) => weights.rowsOf("acts", (emit) => wordFeatures(scene, at, emit)));
    this.utteranceRows = weights.rowsOf("acts", (emit) => utteranceFeatures(scene, emit));
    scene.words.forEach(({ isStrange, tag }, at) => {
      this.matter.push(this.matter[at] + (isStrange || tag[0] === "@" ? 1 : 0));
    });
    candidates.forEach((candidate, at) => {
      const { mention, moves } = candidate;
      const prior = mention ? Math.log(mention.probability / mention.mass) : 0;
      ROLES.forEach((role, column) => {
        const move = moves[role];
        const cell = at * ROLES.length + column;
        if (move)
          this.options.push({ candidate, role, move, cell, prior, sort: 1 << sortOf(scene, { candidate, role }) });
      });
    });
  }

  pairRows(earlier: Option, later: Option): Rows {
    const key = earlier.cell * this.candidateRows.length * ROLES.length + later.cell;
    let rows = this.pairs.get(key);
    if (!rows) {
      rows = this.weights.rowsOf("single", (emit) => pairFeatures(this.scene, earlier, later, emit));
      this.pairs.set(key, rows);
    }
    return rows;
  }

  /** For a reading whose moves are of these sorts, and explain so many words. */
  wholeRows(sorts: number, explained: number): Rows {
    const unexplained = Math.min(5, (this.matter.at(-1) as number) - explained);
    const key = sorts * 8 + unexplained;
    let rows = this.wholes.get(key);
    if (!rows) {
      const names = SORTS.filter((_, bit) => sorts & (1 << bit));
      rows = this.weights.rowsOf("acts", (emit) => readingFeatures(this.scene, names, unexplained, emit));
      this.wholes.set(key, rows);
    }
    return rows;
  }
}
