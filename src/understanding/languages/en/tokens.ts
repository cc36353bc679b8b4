import { forLastText, type Token, type Tokeniser, tokensOf } from "../../text/tokens.ts";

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

/** "Don't" is "do" and "not", "I'm" is "i" and "'m", and "p.m." is "pm". */
export const tokenise: Tokeniser = forLastText((text) => {
  const tokens: Token[] = [];
  for (const token of tokensOf(text)) {
    const last = tokens.at(-1);
    const parts = partsOf(token.word);
    if (parts) tokens.push(...split(token, parts));
    else if (token.word === "m" && last && /^[ap]\. ?$/.test(last.word + token.gap)) {
      const { start, gap } = last;
      const end = text[token.end] === "." ? token.end + 1 : token.end;
      const mark = token.mark === "." ? "" : token.mark;
      tokens[tokens.length - 1] = { word: `${last.word}m`, text: text.slice(start, end), start, end, gap, mark };
    } else if (last && last.end > token.start - token.gap.length) tokens.push({ ...token, gap: token.gap.slice(1) });
    else tokens.push(token);
  }
  return tokens;
});
