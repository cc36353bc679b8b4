// Picks the maximal phrases from a chart, so that no phrase is read only in part.
import type { Speech } from "../../text/speech.ts";
import type { Link, Parsed, Phrase } from "./phrase.ts";
import type { Chart, Edge } from "./site.ts";

/** For each kind, the others in whose sure phrases it is not looked for. The 2 of "2 nights" is still a number. */
const HIDDEN_BY: Readonly<Record<string, readonly string[]>> = {
  date: ["time", "money", "number", "duration"],
  time: ["date", "money", "number", "duration"],
  number: ["date", "time"],
  money: ["date", "time", "duration", "number"],
  duration: ["date", "time"],
  ordinal: ["date", "number"],
};

const NONE: readonly never[] = [];

function longest(edges: readonly Edge<Phrase>[]): Edge<Phrase>[] {
  const kept: Edge<Phrase>[] = [];
  let cover: Edge | undefined;
  for (const edge of edges.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const isPart = cover && edge.end <= cover.end && (edge.start > cover.start || edge.end < cover.end);
    if (isPart) continue;
    kept.push(edge);
    if ((edge.meaning.weight ?? 1) >= 0.6) cover = edge;
  }
  return kept;
}

/** Two numerals with a hyphen may be a range. Three are one thing, such as the phone number 415-353-2800. */
function isPartOfChain(speech: Speech, { start, end }: Edge): boolean {
  const isNumeral = (at: number): boolean => /^\d+$/.test(speech.word(at));
  const isLinked = (at: number): boolean => speech.tokens[at]?.gap === "-" && isNumeral(at - 1) && isNumeral(at);
  return [start, end].some((at) => isLinked(at) && (isLinked(at - 1) || isLinked(at + 1)));
}

export class ParsedText implements Parsed {
  private readonly byCategory = new Map<string, Edge[]>();
  private readonly longestOf = new Map<string, readonly Edge<Phrase>[]>();

  constructor(
    readonly speech: Speech,
    chart: Chart,
    private readonly linkOf: (speech: Speech, left: Edge, right: Edge) => Link | undefined,
  ) {
    for (const edges of chart) {
      for (const edge of edges)
        this.byCategory.get(edge.category)?.push(edge) ?? this.byCategory.set(edge.category, [edge]);
    }
  }

  edges<Meaning>(category: string): readonly Edge<Meaning>[] {
    return (this.byCategory.get(category) ?? NONE) as readonly Edge<Meaning>[];
  }

  maximal<Meaning extends Phrase>(kind: string): readonly Edge<Meaning>[] {
    let edges: readonly Edge<Phrase>[] = this.longest(kind).filter((edge) => !isPartOfChain(this.speech, edge));
    for (const other of edges.length > 0 ? HIDDEN_BY[kind] : NONE) edges = outside(edges, this.longest(other));
    return edges as readonly Edge<Meaning>[];
  }

  link(left: Edge, right: Edge): Link | undefined {
    return left.end <= right.start ? this.linkOf(this.speech, left, right) : undefined;
  }

  private longest(kind: string): readonly Edge<Phrase>[] {
    const edges = this.edges<Phrase>(kind);
    if (edges.length < 2) return edges;
    const found = this.longestOf.get(kind) ?? longest(edges);
    this.longestOf.set(kind, found);
    return found;
  }
}

/** Both lists run from left to right. */
function outside(edges: readonly Edge<Phrase>[], others: readonly Edge<Phrase>[]): readonly Edge<Phrase>[] {
  if (others.length === 0) return edges;
  let next = 0;
  let cover: Edge<Phrase> | undefined;
  return edges.filter(({ start, end, meaning }) => {
    for (; next < others.length && others[next].start <= start; next++) {
      const { standing = "plain" } = others[next].meaning;
      if (standing === "plain" && others[next].end > (cover?.end ?? 0)) cover = others[next];
    }
    if (!cover || cover.end < end) return true;
    return cover.start === start && cover.end === end && (cover.meaning.standing === "plain" || !meaning.standing);
  });
}
