const BEYOND_ASCII = /[^\t -~]/;
const COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;

/** Undoes what editors do to typed text: curly quotes, decomposed accents, odd and invisible spaces. */
export function asTyped(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00A0\u202F]/g, " ")
    .replace(/[\u200B\uFEFF]/g, "");
}

/** A log of a terminal colours the speaker too. Codes inside a plain line are part of what was said. */
export function plainLine(raw: string): string {
  return asTyped(raw[0] === "\x1b" ? raw.replace(COLOUR, "") : raw).trimEnd();
}

export function splitLines(text: string): string[] {
  return text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
}
