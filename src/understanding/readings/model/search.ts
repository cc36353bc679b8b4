// Finds the likely readings of a lattice by a beam search from left to right.
import { softmax } from "../../../base/numeric.ts";
import { ROLES } from "../analysis/candidates.ts";
import { ACTS, ACTS_WITH_MOVES } from "../features/act.ts";
import type { Lattice, Option } from "./lattice.ts";
import type { Rows } from "./weights.ts";

/** Moves whose spans do not overlap, as a linked list from the last to the first. The empty path has no option. */
export interface Path {
  readonly option: Option | undefined;
  readonly rest: Path | undefined;
  /** The features of its last move together with earlier ones. */
  readonly pairRows: Rows;
  readonly score: number;
  /** Ranks paths in the beam: the score, minus what the covered words would score if no move covered them. */
  readonly priority: number;
  readonly sorts: number;
  readonly explained: number;
}

/** A path with an act, given by its place in `ACTS`. */
export interface Parse {
  readonly path: Path;
  readonly act: number;
  readonly score: number;
}

/** Steers the search in training: undefined forbids a move, and a number is added to its promise. */
export type Guide = (option: Option, path: Path) => number | undefined;

const WIDTH = 12;
/** A path that is this far behind the best has under a ten-thousandth of its probability. */
const MARGIN = 10;
const EMPTY: Path = { option: undefined, rest: undefined, pairRows: [], score: 0, priority: 0, sorts: 0, explained: 0 };

export function optionsOf(path: Path): Option[] {
  const options: Option[] = [];
  for (let at: Path | undefined = path; at?.option; at = at.rest) options.push(at.option);
  return options.reverse();
}

function lastAbout(path: Path, { candidate }: Option): Option | undefined {
  let at: Path | undefined = path;
  while (at?.option && at.option.candidate.profile !== candidate.profile) at = at.rest;
  return at?.option;
}

export class Search {
  private readonly roles: Float64Array;
  /** For each place and act, the score of all words before that place. */
  private readonly words: Float64Array;
  private readonly scratch = new Float64Array(ACTS.length);

  constructor(private readonly lattice: Lattice) {
    const { weights, candidateRows, wordRows, utteranceRows } = lattice;
    this.roles = new Float64Array(candidateRows.length * ROLES.length);
    candidateRows.forEach((rows, at) => {
      weights.addTo(this.roles, at * ROLES.length, rows, ROLES.length);
    });
    const width = ACTS.length;
    this.words = new Float64Array((wordRows.length + 1) * width);
    weights.addTo(this.words, 0, utteranceRows, width);
    wordRows.forEach((rows, at) => {
      this.words.copyWithin((at + 1) * width, at * width, (at + 1) * width);
      weights.addTo(this.words, (at + 1) * width, rows, width);
    });
  }

  parses(guide?: Guide): Parse[] {
    const parses: Parse[] = [];
    const { lattice, words, scratch } = this;
    const total = words.length - ACTS.length;
    for (const path of this.paths(guide)) {
      const width = path.option ? ACTS_WITH_MOVES : ACTS.length;
      scratch.fill(path.score);
      lattice.weights.addTo(scratch, 0, lattice.readingRows(path.sorts, path.explained), width);
      for (let act = path.option ? 0 : 1; act < width; act++) {
        let score = scratch[act] + words[total + act];
        for (let at: Path | undefined = path; at?.option; at = at.rest) score -= this.wordsScore(at.option, act);
        parses.push({ path, act, score });
      }
    }
    return parses;
  }

  private wordsScore({ candidate }: Option, act: number): number {
    return this.words[candidate.to * ACTS.length + act] - this.words[candidate.from * ACTS.length + act];
  }

  private paths(guide?: Guide): Path[] {
    let beam: Path[] = [];
    const { options } = this.lattice;
    for (const option of options) {
      const own = this.roles[option.cell] + option.prior;
      const gain = own - this.wordsScore(option, 0);
      if (!guide && gain < -MARGIN) continue;
      const extended: Path[] = [];
      for (let at = -1; at < beam.length; at++) {
        const path = at < 0 ? EMPTY : beam[at];
        if (path.option && path.option.candidate.to > option.candidate.from) continue;
        if (path.option?.candidate === option.candidate) continue;
        const bonus = guide ? guide(option, path) : 0;
        if (bonus !== undefined) extended.push(this.extend(path, option, own, gain + bonus));
      }
      if (extended.length > 0) beam = pruned(beam.concat(extended), option);
    }
    const least = guide ? Number.NEGATIVE_INFINITY : (beam[0]?.priority ?? 0) - MARGIN;
    return [EMPTY, ...beam.filter(({ priority }, at) => at < WIDTH && priority > least)];
  }

  private extend(path: Path, option: Option, own: number, gain: number): Path {
    const { lattice, scratch } = this;
    const { from, to } = option.candidate;
    let pairRows = path.option ? lattice.pairRows(path.option, option) : EMPTY.pairRows;
    const sameQuestion = lastAbout(path, option);
    if (sameQuestion && sameQuestion !== path.option)
      pairRows = pairRows.concat(lattice.pairRows(sameQuestion, option));
    scratch[0] = 0;
    lattice.weights.addTo(scratch, 0, pairRows, 1);
    return {
      option,
      rest: path,
      pairRows,
      score: path.score + own + scratch[0],
      priority: path.priority + gain + scratch[0],
      sorts: path.sorts | option.sort,
      explained: path.explained + lattice.contentBefore[to] - lattice.contentBefore[from],
    };
  }
}

/** Paths that end before this option's span can still take another move on it, so they have their own quota. */
function pruned(paths: Path[], { candidate }: Option): Path[] {
  paths.sort((a, b) => b.priority - a.priority);
  if (paths.length <= WIDTH) return paths;
  let [ended, open] = [0, 0];
  return paths.filter(({ option }) =>
    (option as Option).candidate.to <= candidate.from ? ended++ < WIDTH / 2 : open++ < WIDTH,
  );
}

/** The probability of each parse. */
export function probabilitiesOf(parses: readonly Parse[]): number[] {
  return softmax(parses.map(({ score }) => score));
}
