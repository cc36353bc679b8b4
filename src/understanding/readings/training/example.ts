// Training examples. Their labels are partial, so several readings may fit one.

import type { Analysis, Resources } from "../analysis/analysis.ts";
import { ACTS, type Act } from "../features/act.ts";
import type { Lattice, Option } from "../model/lattice.ts";
import type { Guide, Parse, Path } from "../model/search.ts";
import type { Context, Hypothesis } from "../reading.ts";

export interface Label {
  /** The right reading has one of these. */
  readonly acts: readonly Act[];
  /** For each of these tests, it makes a move that passes. */
  readonly wants: readonly ((option: Option) => boolean)[];
  /** It may make these moves too, and no others. */
  readonly tolerates: (option: Option) => boolean;
}

export interface Example {
  readonly resources: Resources;
  readonly hypothesis: Hypothesis;
  readonly context: Context;
  /** Undefined if there is nothing to learn from the utterance as it was analysed. */
  readonly label: (analysis: Analysis, options: readonly Option[]) => Label | undefined;
}

/** A prompt with the questions that it asks. */
export interface PromptExample {
  readonly analysis: Analysis;
  readonly asks: readonly string[];
}

const FORBIDDEN = -1;
/** More than any score, so that the search keeps the paths that make the wanted moves. */
const BONUS = 100;

/** Decides which parses fit a label, and guides the search towards them. */
export class LabelMatcher {
  /** For each option's cell: a bit for each want that it meets, or `FORBIDDEN`. */
  private readonly bits: number[] = [];
  private readonly all: number;
  private readonly acts: number;

  constructor({ options }: Lattice, { acts, wants, tolerates }: Label) {
    for (const option of options) {
      const met = wants.reduce((bits, wanted, at) => (wanted(option) ? bits | (1 << at) : bits), 0);
      this.bits[option.cell] = met !== 0 || tolerates(option) ? met : FORBIDDEN;
    }
    this.all = (1 << wants.length) - 1;
    this.acts = acts.reduce((bits, act) => bits | (1 << ACTS.indexOf(act)), 0);
  }

  readonly guide: Guide = ({ cell }, path) => {
    const bits = this.bits[cell];
    if (bits === FORBIDDEN) return undefined;
    return bits & ~this.metBy(path) ? BONUS : 0;
  };

  fits({ path, act }: Parse): boolean {
    return (this.acts & (1 << act)) !== 0 && this.metBy(path) === this.all;
  }

  private metBy(path: Path): number {
    let met = 0;
    for (let at: Path | undefined = path; at?.option; at = at.rest) met |= this.bits[at.option.cell];
    return met;
  }
}
