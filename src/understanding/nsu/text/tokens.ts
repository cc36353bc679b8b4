import { fold } from "../../../base/text.ts";
import { isListed, PHRASE_STARTS, type Tag, tagOf } from "./lexicon.ts";

export class Token {
  /** The punctuation after it: "?", ".", "," or nothing. */
  mark = "";

  constructor(
    readonly word: string,
    readonly tag: Tag,
  ) {}
}

// Transcribers' notes, such as [laughs] and <pause>, are not speech.
const NOTE = /\[[^[\]]{0,40}\]|<[^<>]{0,40}>|\((?:laugh|cough|sigh|pause|inaudible|unclear)[^()]{0,20}\)/g;
const CLOCK = /(?<![\p{L}'])([ap])\. ?m\b\.?|(?<=\d ?)([ap])m\b/gu;
const PIECE = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:'|(?<=\d)[:.,](?=\d))[\p{L}\p{N}]+)*|[?.!,;:]/gu;
const CLITIC = /^(.+?)(n't|'s|'re|'m|'ve|'d|'ll)$/;
const NEGATED: ReadonlyMap<string, string> = new Map([
  ["ca", "can"],
  ["wo", "will"],
  ["sha", "shall"],
  ["ai", "is"],
]);
// Typists and recognisers leave out the apostrophe.
const UNMARKED =
  /^(?:(do|does|did|is|are|was|were|has|have|had|would|could|should|ca|wo|ai)nt|(that|what|there|where|who|he|she|let)s|(i)m|(i|you|they)ve|(you|they)re|(can)not)$/;
const HEDGING = /^(?:think|guess|suppose|reckon|believe|expect|hope)$/;
const ADDRESS = /^(?:love|pet|duck|hen|son|man|lad|lass|miss|doctor|chair|chairman|guys|folks|mummy|daddy|mam|nan)$/;
const VERBAL_S = new Set<Tag>(["subject", "pronoun", "demonstrative", "wh", "indefinite", "none"]);

function withApostrophe(word: string): string {
  if (!UNMARKED.test(word)) return word;
  return word === "cannot" ? "can't" : word.replace(/n(t)$|(s|m|ve|re)$/, (_, t, rest) => (t ? "n't" : `'${rest}`));
}

/** Where the longest listed phrase that starts at `start` ends. */
function phraseEnd(pieces: readonly string[], start: number): number {
  let end = start;
  let phrase = pieces[start];
  for (let at = start + 1; at < pieces.length && PHRASE_STARTS.has(phrase); at++) {
    phrase += `_${pieces[at]}`;
    if (isListed(phrase)) end = at;
  }
  // "Do you know" and "what I mean" hold a real subject and verb.
  const inClause =
    end > start && /^(?:you|i)$/.test(pieces[start]) && /^(?:do|did|if|what|as|don't)$/.test(pieces[start - 1]);
  return inClause ? start : end;
}

/** The tagged words of `text`, in lower case, with clitics split off and listed phrases joined. */
export function tokenise(text: string): Token[] {
  const pieces = fold(text).replace(NOTE, " ").replace(CLOCK, " pm ").match(PIECE) ?? [];
  const tokens: Token[] = [];
  const add = (word: string, tag = tagOf(word)) => tokens.push(new Token(word, tag));
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    if ("?.!,;:".includes(piece)) {
      const last = tokens.at(-1);
      if (last && last.mark !== "?") last.mark = piece === "?" ? "?" : ".!".includes(piece) ? "." : ",";
      continue;
    }
    const end = phraseEnd(pieces, at);
    const word = end > at ? pieces.slice(at, end + 1).join("_") : withApostrophe(piece);
    const clitic = word.includes("'") && word !== "let's" ? CLITIC.exec(word) : null;
    at = end;
    if (!clitic) {
      add(word);
    } else if (clitic[2] === "n't") {
      add(NEGATED.get(clitic[1]) ?? clitic[1]);
      add("not");
    } else {
      add(clitic[1]);
      add(clitic[2], clitic[2] === "'s" && !VERBAL_S.has(tagOf(clitic[1])) ? "possessive" : undefined);
    }
  }
  return tokens;
}

/** Without hesitations, broken-off words and stutters: "the uh the r remote" becomes "the remote". */
export function fluent(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (const token of tokens) {
    if (token.tag === "hesitation") {
      const last = kept.at(-1);
      if (last && token.mark === "?") kept[kept.length - 1] = { ...last, mark: "?" };
      continue;
    }
    for (let last = kept.at(-1); last && isRestart(last, token); last = kept.at(-1)) kept.pop();
    kept.push(token);
    for (const span of [2, 3]) {
      const start = kept.length - 2 * span;
      if (start >= 0 && repeats(kept, start, span)) kept.splice(start, span);
    }
  }
  return withAddress(withHedge(kept));
}

/** A closing "I think" softens a phrase without making a clause of it. */
function withHedge(tokens: Token[]): Token[] {
  const [subject, verb] = tokens.slice(-2);
  if (tokens.length < 3 || subject.word !== "i" || !HEDGING.test(verb.word)) return tokens;
  return [...tokens.slice(0, -2), { word: "i_think", tag: "hedge", mark: verb.mark }];
}

/** A name of address after a comma, as in "no, love", is only politeness. */
function withAddress(tokens: Token[]): Token[] {
  const [before, last] = tokens.slice(-2);
  return last && before.mark === "," && ADDRESS.test(last.word) ? tokens.with(-1, { ...last, tag: "polite" }) : tokens;
}

function isRestart(before: Token, token: Token): boolean {
  if (before.word === token.word) return before.mark !== "?";
  if (before.mark !== "") return false;
  return before.tag === "broken" || (before.tag === "noun" && token.word.startsWith(before.word));
}

function repeats(tokens: readonly Token[], start: number, span: number): boolean {
  for (let at = start; at < start + span; at++) if (tokens[at].word !== tokens[at + span].word) return false;
  return true;
}

/** Enough of a word to match its other forms. */
export function stemOf(word: string): string {
  return word.length <= 3 ? word : word.replace(/(?:ing|ed|es|e|s|y|ies)$/, "").slice(0, 6);
}
