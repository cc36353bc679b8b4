const UNTIDY = /[^!-~ ]|^ | $| {2}/;
const WIDE = /[－-：Ａ-Ｚａ-ｚ]+/g;
const WIDE_DIGIT = /[０-９]/;
const WIDE_NUMBER = /^[-－]?[0-9０-９]+(?:[.．][0-9０-９]+)?$/;
/** A run of letters and digits, with the marks that numbers, times and dates have before a digit. */
const WIDE_WORD = /(?:[0-9０-９Ａ-Ｚａ-ｚ]|(?<=[0-9０-９])[．：／](?=[0-9０-９])|－(?=[0-9０-９]))+/g;

const narrow = (text: string): string => text.normalize("NFKC");

/** Composed accents, single spaces, none at the ends, and a lone number in ASCII: the form in which all text is held. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const spaced = text.normalize().replace(/\s+/g, " ").trim();
  return WIDE_NUMBER.test(spaced) ? narrow(spaced) : spaced;
}

/** Respells in ASCII each word that has a full-width digit, so that it can be read as a number, a time or a code. */
export function plainNumerals(text: string): string {
  if (!WIDE_DIGIT.test(text)) return text;
  return text.replace(WIDE_WORD, (word) => (WIDE_DIGIT.test(word) ? narrow(word) : word));
}

/** Text as it is compared: lower case, straight apostrophes, ASCII for full-width forms. Offsets are preserved. */
export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text.replace(WIDE, narrow).replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ").replace(/[‘’]/g, "'");
}

const ASCII_SIZE = 128;
const ASCII_MARKS = new Uint8Array(ASCII_SIZE);
for (const char of " ,.!?:;()[]") ASCII_MARKS[char.charCodeAt(0)] = 1;
const MARK = /[\p{P}\p{Z}]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const isUnspaced = (text: string, at: number): boolean => text.charCodeAt(at) >= ASCII_SIZE && UNSPACED.test(text[at]);

/** Whether the character at `at` separates words. Each character of a script written without spaces does. */
export function separates(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < ASCII_SIZE ? ASCII_MARKS[code] === 1 : MARK.test(text[at]) || UNSPACED.test(text[at]);
}

/** Whether a searched pattern may start at `at`. */
export function startsWord(text: string, at: number): boolean {
  return at === 0 || separates(text, at - 1) || isUnspaced(text, at);
}

/** Whether a searched pattern may end at `at`. */
export function endsWord(text: string, at: number): boolean {
  return at === text.length || separates(text, at) || isUnspaced(text, at - 1);
}

/** The stretches of `text` between separators. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    if (at < text.length && !separates(text, at)) continue;
    if (at > start) words.push(text.slice(start, at));
    start = at + 1;
  }
  return words;
}

/** +1 for an opening bracket, -1 for a closing one, otherwise 0. */
export function bracketStep(char: string): number {
  if (char === "(" || char === "[" || char === "{") return 1;
  return char === ")" || char === "]" || char === "}" ? -1 : 0;
}

/** Splits at the `separators` that stand outside brackets, and leaves out empty pieces. */
export function splitOutsideBrackets(text: string, separators = ","): string[] {
  const pieces: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    depth = Math.max(0, depth + bracketStep(text.charAt(at)));
    if (at < text.length && (depth > 0 || !separators.includes(text[at]))) continue;
    const piece = text.slice(start, at).trim();
    if (piece) pieces.push(piece);
    start = at + 1;
  }
  return pieces;
}

/** Whether the bracket that opens `text` closes at its very end. */
export function isEnclosed(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    depth += bracketStep(text.charAt(at));
    if (depth <= 0) return at > 0 && at === text.length - 1;
  }
  return false;
}

/** With at most four decimals. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(4)));
}
