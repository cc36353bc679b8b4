const BEYOND_ASCII = /[^\t -~]/;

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

export function splitLines(text: string): string[] {
  return text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
}
