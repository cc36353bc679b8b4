// The values that a text states outright, with no mishearing supposed.
import { sum } from "../../base/sum.ts";
import type { Mention } from "../kinds/kind.ts";
import { BREAK, type Code, type Family, type Grammar } from "./grammar.ts";
import { isNumeral, type Piece, type Transcription, type Word } from "./transcription.ts";

interface Parse {
  readonly from: number;
  readonly to: number;
  readonly symbols: string;
  readonly grammar: Grammar;
  readonly weight: number;
  /** It begins with a word that may not belong to it, like the "to" of "send it to 4417". */
  readonly startsWeakly: boolean;
  readonly endsWeakly: boolean;
}

/** Forms borrowed from other kinds that are just as reliable, since the model of readings has weights for those. */
export const FORMS: Readonly<Record<Family, string>> = { code: "listed", date: "month-day", name: "spelt" };

const MOST_PARSES = 24;

/** Breaks are not said, so the grammar puts them in. */
function extended(parse: Parse, symbols: string): Parse[] {
  if (symbols === "") return [parse];
  const step = (from: Parse, symbol: string): Parse[] =>
    from.grammar.next.get(symbol)
      ? [{ ...from, symbols: from.symbols + symbol, grammar: from.grammar.after(symbol) }]
      : [];
  const stepped = [parse, ...step(parse, BREAK)].flatMap((each) => step(each, symbols[0]));
  return stepped.flatMap((each) => extended(each, symbols.slice(1)));
}

function parsesOf({ units, pieces }: Transcription, grammar: Grammar): Parse[] {
  const open: Parse[][] = [
    ...units.map((_, from) => [
      { from, to: from, symbols: "", grammar, weight: 1, startsWeakly: false, endsWeakly: false },
    ]),
    [],
  ];
  const whole: Parse[] = [];
  for (const { from, to, symbols, literalWeight } of pieces) {
    if (literalWeight === 0) continue;
    const said = symbols.replace(BREAK, "");
    const isWeak = literalWeight < 0.9 && !isNumeral(units[from].word);
    for (const parse of open[from].slice(0, MOST_PARSES)) {
      const isFirst = parse.symbols === "";
      if (isFirst && said === "") continue;
      const startsWeakly = isFirst ? isWeak : parse.startsWeakly;
      const longer = extended(
        { ...parse, to, weight: parse.weight * literalWeight, startsWeakly, endsWeakly: isWeak },
        said,
      );
      open[to].push(...longer);
      if (said !== "") whole.push(...longer.filter((each) => each.grammar.stop > 0));
    }
  }
  return whole;
}

/** Whether a value that has `edge` as its first or last unit would have to take in its neighbour. */
function mustInclude(edge: Word, neighbour: Word | undefined, isSymbol: (word: Word) => boolean): boolean {
  if (!neighbour) return false;
  const { gap } = edge.start > neighbour.start ? edge : neighbour;
  if (neighbour.start === edge.start || gap === "") return true;
  return !/[,.;!?] /.test(gap) && (isNumeral(neighbour.word) || (isSymbol(neighbour) && isSymbol(edge)));
}

export function spanOf(units: readonly Word[]): { start: number; end: number } {
  return { start: Math.min(...units.map(({ start }) => start)), end: Math.max(...units.map(({ end }) => end)) };
}

export function findValues(transcription: Transcription, code: Code): Mention[] {
  const { units, pieces } = transcription;
  const isLetter = ({ symbols, literalWeight, form }: Piece) =>
    literalWeight === 1 && /^[a-z]$/.test(symbols) && form !== "phrase";
  const letters = new Set(pieces.filter(isLetter).map(({ from }) => units[from]));
  const isSymbol = (word: Word) => letters.has(word);
  const parses = parsesOf(transcription, code.grammar).filter(({ from, to, startsWeakly, endsWeakly }) => {
    if (from === 0 && to === units.length) return !(startsWeakly && to === 1);
    if (startsWeakly || endsWeakly) return false;
    return !mustInclude(units[from], units[from - 1], isSymbol) && !mustInclude(units[to - 1], units[to], isSymbol);
  });
  const bySpan = new Map<string, Parse[]>();
  for (const parse of parses) {
    const isPart = parses.some(
      ({ from, to }) => from <= parse.from && to >= parse.to && to - from > parse.to - parse.from,
    );
    const key = `${parse.from} ${parse.to}`;
    if (!isPart) bySpan.set(key, [...(bySpan.get(key) ?? []), parse]);
  }
  return [...bySpan.values()].flatMap((rivals): Mention[] => {
    const span = spanOf(units.slice(rivals[0].from, rivals[0].to));
    const weights = new Map<string, number>();
    for (const { symbols, weight } of rivals) {
      const value = code.valueFor(symbols);
      // The high power lets a literal reading all but rule out one that needs a homophone.
      if (value !== undefined) weights.set(value, Math.max(weights.get(value) ?? 0, weight ** 6));
    }
    if (weights.size === 0)
      return [{ ...span, value: undefined, problem: "impossible", probability: 1, form: FORMS[code.family] }];
    const total = sum(weights.values());
    return [...weights].map(([value, weight]) => ({
      ...span,
      value,
      probability: weight / total,
      form: FORMS[code.family],
    }));
  });
}
