import { enforce } from "../../base/limits.ts";
import { shrinkToFit } from "../../base/lists.ts";
import { fold } from "../../base/text.ts";
import { isOptional, type Piece, slotName, splitPieces } from "../syntax/brackets.ts";

type StepType = "literal" | "space" | "characters" | "words" | "slot" | "choice" | "end";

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
  /** The slots that are part of every match. */
  readonly requiredSlots: readonly number[];
  readonly parts: readonly Part[];
}

export type Part =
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
      const options = splitPieces(piece.inside, "bar").map((option) => shrinkToFit(lower(option, dialect)));
      parts.push({ type: "choice", options: isOptional(piece) ? [...options, []] : options });
    } else if (piece.type === "round" || piece.type === "square") {
      addLiteral(parts, piece.source[0]);
      lower(piece.inside, dialect, parts);
      addLiteral(parts, piece.source.slice(isOptional(piece) ? -2 : -1));
    } else {
      addLiteral(parts, dialect === "value" ? fold(piece.source) : piece.source);
    }
  }
  return parts;
}

/** The most parts that one match passes, which is how deep the matcher recurses. */
function longestPath(parts: readonly Part[]): number {
  const inside = (part: Part) =>
    part.type === "choice" ? part.options.reduce((most, option) => Math.max(most, longestPath(option)), 0) : 0;
  return parts.reduce((sum, part) => sum + 1 + inside(part), 0);
}

function isBar(piece: Piece): boolean {
  return piece.type === "bar";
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
  enforce("pattern size", longestPath(parts), "This pattern");
  const start = link(parts, END, true, true);
  let required = "";
  const requiredSlots: number[] = [];
  for (const part of parts) {
    if (part.type === "literal" && part.text.length > required.length) required = part.text;
    if (part.type === "slot") requiredSlots.push(slots.indexOf(part.name));
  }
  return {
    source,
    start,
    steps,
    slots: shrinkToFit(slots),
    repeatsSlot,
    loose,
    required,
    requiredSlots: shrinkToFit(requiredSlots),
    parts: shrinkToFit(parts),
  };
}

/** One slot: filled, it matches any given text literally. */
export const ANY_TEXT = compilePattern("{x}", [{ type: "slot", source: "{x}", inside: [] }]);
