import { forRecentTexts, type Token, type Tokeniser, tokensOf } from "../../text/tokens.ts";

const CLITIC = /^(.+?)(n't|'s|'re|'m|'ve|'d|'ll)$/;
const NEGATED: ReadonlyMap<string, string> = new Map([
  ["ca", "can"],
  ["wo", "will"],
  ["sha", "shall"],
  ["ai", "is"],
]);
const cases = (stems: string, clitic: string) =>
  stems.split(" ").map((stem) => [stem + clitic.replace("'", ""), [stem, clitic]] as const);
/** Typists and recognisers leave out the apostrophe. */
const UNMARKED: ReadonlyMap<string, readonly [string, string]> = new Map([
  ...cases("do does did is are was were has have had would could should ca wo ai", "n't"),
  ...cases("that what there where who he she", "'s"),
  ...cases("i", "'m"),
  ...cases("i you they", "'ve"),
  ...cases("you they", "'re"),
  ...cases("can", "not"),
]);

function partsOf(word: string): readonly string[] | undefined {
  return word.includes("'") && word !== "let's" ? CLITIC.exec(word)?.slice(1) : UNMARKED.get(word);
}

function split(token: Token, [stem, clitic]: readonly string[]): Token[] {
  const { word, text, start, end, gap, mark } = token;
  const cut = text.length - (word.length - stem.length);
  const isNegated = clitic === "n't";
  const host = (isNegated && NEGATED.get(stem)) || stem;
  return [
    { word: host, text: text.slice(0, cut), start, end: start + cut, gap, mark: "" },
    { word: isNegated ? "not" : clitic, text: text.slice(cut), start: start + cut, end, gap: "", mark },
  ];
}

/** "P", "." and "m" as one token, which takes in the full stop after it. */
function meridiem(letter: Token, m: Token, text: string): Token {
  const { start, gap } = letter;
  const end = text[m.end] === "." ? m.end + 1 : m.end;
  return { word: `${letter.word}m`, text: text.slice(start, end), start, end, gap, mark: m.mark === "." ? "" : m.mark };
}

/** "Don't" is "do" and "not", "I'm" is "i" and "'m", and "p.m." is "pm". */
export const tokenise: Tokeniser = forRecentTexts((text) => {
  const tokens: Token[] = [];
  for (const found of tokensOf(text)) {
    const last = tokens.at(-1);
    const token = last?.text.endsWith(".") ? { ...found, gap: found.gap.slice(1) } : found;
    const parts = partsOf(token.word);
    const isMeridiem = last && token.word === "m" && /^[ap]\. ?$/.test(last.word + token.gap);
    if (isMeridiem) tokens[tokens.length - 1] = meridiem(last, token, text);
    else if (parts) tokens.push(...split(token, parts));
    else tokens.push(token);
  }
  return tokens;
});
