// One attempt at an answer: every way to read every hypothesis, as paths of symbols from the first node to the last.
import type { Channel } from "./channel.ts";
import type { ChannelModel } from "./model.ts";
import type { Piece, Word } from "./transcription.ts";

export interface WeighedPiece extends Piece {
  readonly weight: number;
}

export interface Path {
  /** Of the hypothesis. */
  readonly probability: number;
  readonly units: readonly Word[];
  /** In the order of `from`. */
  readonly pieces: readonly WeighedPiece[];
}

export interface Arc {
  readonly from: number;
  readonly to: number;
  /** An index into the channel's symbols, or -1 for none. */
  readonly symbol: number;
  readonly weight: number;
  /** The weight of following it when nothing was said, so that its symbol is an insertion. */
  readonly pass: number;
  /** On the first arc of a piece. */
  readonly piece: Piece | undefined;
}

/** The forward algorithm's column, after some symbols of a value. */
export interface ForwardColumn {
  readonly nodes: Float64Array;
  /** The weight of the alignments in which the recording ended before the value did. */
  readonly ended: number;
  /** The total weight that the last symbol put into `nodes`, before any insertions. */
  readonly live: number;
}

const NEGLIGIBLE = 1e-3;

export class Lattice {
  /** Every arc into a node comes before every arc out of it. */
  readonly arcs: Arc[] = [];
  readonly start: ForwardColumn;
  /** Node 0 is the start, and node 1 the end. */
  private size = 2;

  constructor(
    paths: readonly Path[],
    readonly channel: Channel,
    readonly cuts: ChannelModel["cuts"] = channel.model.cuts,
  ) {
    for (const { probability, units, pieces } of paths) {
      const { length } = units;
      const base = this.size;
      this.size += length + 1;
      this.add(0, base, "", probability, undefined);
      for (const piece of pieces) this.add(base + piece.from, base + piece.to, piece.symbols, piece.weight, piece);
      this.add(base + length, 1, "", 1, undefined);
    }
    const nodes = new Float64Array(this.size);
    nodes[0] = 1 - cuts.startAtBreak;
    for (const { from, to, pass } of this.arcs) nodes[to] += nodes[from] * pass;
    this.start = { nodes, ended: 0, live: nodes[0] };
  }

  private add(from: number, to: number, symbols: string, weight: number, piece: Piece | undefined): void {
    const symbol = symbols === "" ? -1 : this.channel.indexOf(symbols[0]);
    const pass = symbol < 0 ? weight : weight * this.channel.inserted[symbol];
    const next = symbols.length > 1 ? this.size++ : to;
    this.arcs.push({ from, to: next, symbol, weight, pass, piece });
    if (next !== to) this.add(next, to, symbols.slice(1), 1, undefined);
  }

  /** The chances that the recording ends before a symbol, goes on through it, and starts after it. */
  cutsAt(said: number): readonly [end: number, on: number, start: number] {
    const { start, startAtBreak, end, endAtBreak } = this.cuts;
    return said === this.channel.break ? [endAtBreak, 1 - endAtBreak, startAtBreak] : [end, 1 - end, start];
  }

  step({ nodes, ended, live: before }: ForwardColumn, said: number): ForwardColumn {
    const { heard, deleted, symbols } = this.channel;
    const [end, on, start] = this.cutsAt(said);
    const row = said * symbols.length;
    const next = new Float64Array(nodes.length);
    const lost = on * deleted[said];
    let live = start + before * lost;
    next[0] = start;
    // A symbol is lost just before the next one that is heard, or at the end, so that no alignment counts twice.
    for (const { from, to, symbol, weight, pass } of this.arcs) {
      const taken = symbol < 0 ? 0 : nodes[from] * weight * on * heard[row + symbol];
      live += taken;
      next[to] += taken + next[from] * pass;
    }
    for (let node = 0; node < next.length; node++) next[node] += nodes[node] * lost;
    return { nodes: next, ended: ended + nodes[1] * end, live };
  }

  /** Estimates the likelihood after each next symbol, so that the search can prune before it pays for a `step`. */
  lookahead({ nodes, ended, live }: ForwardColumn, nextSymbols: readonly number[]): number[] {
    const { heard, deleted, symbols } = this.channel;
    const ahead = new Float64Array(symbols.length);
    for (const { from, symbol, weight } of this.arcs) if (symbol >= 0) ahead[symbol] += nodes[from] * weight;
    const present: number[] = [];
    for (let symbol = 0; symbol < ahead.length; symbol++) if (ahead[symbol] > live * NEGLIGIBLE) present.push(symbol);
    return nextSymbols.map((said) => {
      const [end, on, start] = this.cutsAt(said);
      let taken = live * deleted[said];
      for (const symbol of present) taken += ahead[symbol] * heard[said * symbols.length + symbol];
      return this.withNoise(taken * on + start + ended + nodes[1] * end);
    });
  }

  /** The likelihood of the value that stops here. */
  finish({ nodes, ended }: ForwardColumn): number {
    return this.withNoise(nodes[1] + ended);
  }

  /** The columns before each symbol, and after the last. */
  columns(symbols: string): ForwardColumn[] {
    const columns = [this.start];
    for (const symbol of symbols) columns.push(this.step(columns[columns.length - 1], this.channel.indexOf(symbol)));
    return columns;
  }

  /** How much likelier this attempt is if these symbols were meant, than if it were noise. */
  likelihood(symbols: string): number {
    return this.finish(this.columns(symbols).at(-1) as ForwardColumn);
  }

  private withNoise(likelihood: number): number {
    const { stray } = this.channel.model;
    return (1 - stray) * likelihood + stray;
  }
}
