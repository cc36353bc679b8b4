import { readGraph } from "./graph.ts";
import { enforce } from "./limits.ts";
import { bracketStep, isEnclosed, splitOutsideBrackets, tidy } from "./text.ts";
import {
  arrayValue,
  atom,
  booleanValue,
  GraphValue,
  isVerbatim,
  masked,
  maskOf,
  NONE,
  numberValue,
  setValue,
  type Term,
  TextValue,
  textValue,
  type Value,
} from "./value.ts";

const NUMBER = /^[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?$/i;

function readNumber(text: string): Value | undefined {
  if (!NUMBER.test(text)) return undefined;
  const number = Number(text);
  // A card or booking number too long for a double would lose digits.
  const exact = Number.isSafeInteger(number) || (Number.isFinite(number) && /[.e]/i.test(text));
  return exact ? numberValue(number) : undefined;
}

/** What somebody said: text, or a number if it is one. */
export function utteranceValue(text: string): Value {
  return readNumber(text.trim()) ?? atom(text);
}

/** Reads a piece of verbatim text, which can only be a number or text. */
export function verbatimPiece(text: string): Value {
  return readNumber(text.trim()) ?? textValue(text);
}

function readListing(text: string, depth: number): Value {
  enforce("nesting", depth, "A set");
  const graph = readGraph(text);
  if (graph) return new GraphValue(text, graph);
  const pieces = splitOutsideBrackets(text.slice(1, -1));
  if (pieces.length > 0 && pieces.every((piece) => NUMBER.test(piece))) return arrayValue(pieces.map(Number));
  return setValue(pieces.map((piece) => (isListing(piece) ? readListing(piece, depth + 1) : readValue(piece))));
}

function isListing(text: string): boolean {
  return text[0] === "[" && text.endsWith("]") && isEnclosed(text);
}

function readTidy(text: string, folded?: string): Value {
  if (isListing(text)) return readListing(text, 1);
  const value = readNumber(folded ?? text) ?? new TextValue(text, false, undefined, folded);
  if (value.kind !== "text") return value;
  if (value.key === "none") return NONE;
  return value.key === "true" || value.key === "false" ? booleanValue(value.key === "true") : value;
}

/** As `readValue`, for a stretch of a value's text and the same stretch of its `folded`. */
function readPiece(text: string, folded: string): Value {
  return text.trim() === text ? readTidy(text, folded) : readValue(text);
}

/** Reads text as a domain file does. */
export function readValue(source: string): Value {
  return readTidy(tidy(source));
}

/** A stretch of a value's text, read as a value. */
export function pieceOf(whole: Value, start: number, end: number): Value {
  const text = whole.text.slice(start, end);
  const piece = isVerbatim(whole) ? verbatimPiece(text) : readPiece(text, whole.folded.slice(start, end));
  const mask = maskOf(whole);
  return mask === undefined ? piece : masked(piece, mask.slice(start, end).trim());
}

/** Where the brackets open that close at the end of `text`, or -1. */
function lastOpening(text: string): number {
  let depth = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    depth += bracketStep(text[at]);
    if (depth === 0) return at;
  }
  return -1;
}

function parseTerm(value: Value): Term | null {
  const shape = maskOf(value) ?? value.text;
  const open = shape.endsWith(")") ? lastOpening(shape) : -1;
  if (open <= 0 || shape[open] !== "(" || shape[open - 1] === " ") return null;
  if (splitOutsideBrackets(shape.slice(0, open)).length !== 1) return null;
  let end = open;
  const args = splitOutsideBrackets(shape.slice(open + 1, -1)).map((arg) => {
    const start = shape.indexOf(arg, end + 1);
    end = start + arg.length;
    return pieceOf(value, start, end);
  });
  return { functor: pieceOf(value, 0, open), args };
}

/** The functor and arguments of a term, or of text that prints like one. Text is parsed once, and an atom never. */
export function asTerm(value: Value): Term | undefined {
  if (value.kind !== "text") return undefined;
  if (value.structure === undefined) value.structure = parseTerm(value);
  return value.structure ?? undefined;
}
