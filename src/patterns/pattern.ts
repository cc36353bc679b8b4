import { enforce } from "../base/limits.ts";
import { fold, separates, wordsOf } from "../base/text.ts";
import { isOptional, type Piece, slotName, splitPieces } from "../syntax/brackets.ts";

export type StepType = "literal" | "space" | "characters" | "words" | "slot" | "choice" | "end";

/** One instruction of the matcher. All types have all fields, which keeps the matcher's loop monomorphic. */
export interface Step {
  readonly type: StepType;
  readonly id: number;
  readonly literal: string;
  readonly slot: number;
  readonly options: readonly Step[];
  readonly next: Step;
}

export interface Pattern {
  readonly source: string;
  readonly start: Step;
  readonly steps: number;
  /** The names of its slots, each once. */
  readonly slots: readonly string[];
  readonly repeatsSlot: boolean;
  /** Whether it has a wildcard, a choice or an optional part. */
  readonly loose: boolean;
  /** A text that every match contains. */
  readonly required: string;
  /** Every match has, as a whole word, one word of each list. */
  readonly needs: readonly (readonly string[])[];
  /** The slots that every match fills with whole words. */
  readonly wordSlots: readonly string[];
}

type Part =
  | { readonly type: "literal"; readonly text: string }
  | { readonly type: "slot"; readonly name: string }
  | { readonly type: "space" | "star" }
  | { readonly type: "choice"; readonly options: readonly (readonly Part[])[] };

/** A name is matched letter for letter, apart from its slots. A trigger also has wildcards and choices. */
export type Dialect = "value" | "trigger" | "name";

const NO_OPTIONS: readonly Step[] = [];
const END: Step = { type: "end", id: 0, literal: "", slot: -1, options: NO_OPTIONS, next: undefined as never };

/** Joins literals, with the spaces between them. */
function addLiteral(parts: Part[], text: string): void {
  const spaced = parts.at(-1)?.type === "space" && parts.at(-2)?.type === "literal";
  const before = parts.at(spaced ? -2 : -1);
  if (before?.type !== "literal") parts.push({ type: "literal", text });
  else parts.splice(spaced ? -2 : -1, 2, { type: "literal", text: `${before.text}${spaced ? " " : ""}${text}` });
}

function lower(pieces: readonly Piece[], dialect: Dialect, parts: Part[] = []): Part[] {
  const special = dialect !== "name";
  for (const piece of pieces) {
    if (piece.type === "slot") {
      parts.push({ type: "slot", name: slotName(piece) });
    } else if (piece.type === "space" || (piece.type === "star" && special)) {
      parts.push({ type: piece.type });
    } else if (piece.type === "round" && special && (isOptional(piece) || piece.inside.some(isBar))) {
      const options = splitPieces(piece.inside, "bar").map((option) => lower(option, dialect));
      parts.push({ type: "choice", options: isOptional(piece) ? [...options, []] : options });
    } else if (piece.type === "round" || piece.type === "square") {
      addLiteral(parts, piece.source[0]);
      lower(piece.inside, dialect, parts);
      addLiteral(parts, piece.source.slice(isOptional(piece) ? -2 : -1));
    } else {
      addLiteral(parts, dialect === "value" ? fold(piece.source) : piece.source);
    }
  }
  enforce("pattern size", parts.length, "This pattern");
  return parts;
}

function isBar(piece: Piece): boolean {
  return piece.type === "bar";
}

/** Whether a word is sure to start before `parts[i]`, and to end after it. */
function edges(parts: readonly Part[], i: number, left: boolean, right: boolean): [boolean, boolean] {
  const breaks = (part: Part, first: boolean) =>
    part.type === "space" || (part.type === "literal" && separates(part.text, first ? 0 : part.text.length - 1));
  return [i === 0 ? left : breaks(parts[i - 1], false), i === parts.length - 1 ? right : breaks(parts[i + 1], true)];
}

function needsOf(parts: readonly Part[], left: boolean, right: boolean): string[][] {
  return parts.flatMap((part, i) => {
    const [starts, ends] = edges(parts, i, left, right);
    if (part.type === "literal") {
      const words = wordsOf(part.text);
      if (!ends && !separates(part.text, part.text.length - 1)) words.pop();
      if (!starts && !separates(part.text, 0)) words.shift();
      return words.map((word) => [word]);
    }
    if (part.type !== "choice") return [];
    // Longer words tend to be rarer.
    const longest = (needs: string[][]) => needs.sort((a, b) => b[0].length - a[0].length)[0];
    const each = part.options.map((option) => longest(needsOf(option, starts, ends)));
    return each.every(Boolean) ? [each.flat()] : [];
  });
}

export function compilePattern(source: string, pieces: readonly Piece[], dialect: Dialect = "value"): Pattern {
  const slots: string[] = [];
  let steps = 1;
  let repeatsSlot = false;
  let loose = false;

  const link = (parts: readonly Part[], after: Step, left: boolean, right: boolean): Step =>
    parts.reduceRight((next: Step, part, i) => {
      const step = (type: StepType, literal = "", slot = -1, options = NO_OPTIONS): Step => {
        return { type, id: steps++, literal, slot, options, next };
      };
      if (part.type === "literal") return step("literal", part.text);
      if (part.type === "space") return step("space");
      if (part.type === "slot") {
        if (slots.includes(part.name)) repeatsSlot = true;
        else slots.push(part.name);
        return step("slot", "", slots.indexOf(part.name));
      }
      loose = true;
      const spaceBefore = i === 0 ? left : parts[i - 1].type === "space";
      const spaceAfter = i === parts.length - 1 ? right : parts[i + 1].type === "space";
      if (part.type !== "choice") return step(spaceBefore && spaceAfter ? "words" : "characters");
      const options = part.options.map((option) => link(option, next, spaceBefore, spaceAfter));
      return step("choice", "", -1, options);
    }, after);

  const parts = lower(pieces, dialect);
  const start = link(parts, END, true, true);
  let required = "";
  const wordSlots: string[] = [];
  parts.forEach((part, i) => {
    if (part.type === "literal" && part.text.length > required.length) required = part.text;
    if (part.type === "slot" && edges(parts, i, true, true).every(Boolean)) wordSlots.push(part.name);
  });
  return { source, start, steps, slots, repeatsSlot, loose, required, needs: needsOf(parts, true, true), wordSlots };
}

/** One slot: filled, it matches any given text literally. */
export const ANY_TEXT = compilePattern("{x}", [{ type: "slot", source: "{x}", inside: [] }]);
