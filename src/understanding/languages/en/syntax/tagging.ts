import { fold } from "../../../../base/text.ts";
import { type Tag, Word } from "../../../text/tags.ts";
import type { Mark, Token } from "../../../text/tokens.ts";
import { tokenise } from "../tokens.ts";
import { LEXICON, tagOf } from "./lexicon.ts";

/** Transcribers' notes in round brackets are not speech either. */
const NOTE = /\((?:laugh|cough|sigh|pause|inaudible|unclear)[^()]{0,20}\)/gi;
const SIGN = /^[^\p{L}\p{N}']/u;
const VERBAL_S = new Set<Tag>(["subject", "pronoun", "demonstrative", "wh", "indefinite", "none"]);

/** What was written as one word: "2nd" whole, and "don't" with its clitic apart. No phrase takes in a part of one. */
interface Piece {
  word: string;
  mark: Mark;
  host?: string;
  clitic?: string;
}

const endsInDigit = (word: string) => word.at(-1)?.match(/\d/);

/** The tagger does not tell "a.m." from "p.m.". */
function isMeridiem({ word, text, gap }: Token, last: Piece | undefined): boolean {
  if (word !== "am" && word !== "pm") return false;
  return (
    text.length > 2 || (last !== undefined && gap.length <= 1 && gap.trim() === "" && Boolean(endsInDigit(last.word)))
  );
}

function piecesOf(tokens: readonly Token[]): Piece[] {
  const pieces: Piece[] = [];
  let isOpen = false;
  for (const token of tokens) {
    const { word, text, gap, mark } = token;
    const last = pieces.at(-1);
    const isSign = (word < "0" || word[0] === "@" || word > "z~") && SIGN.test(word);
    const isClock = isMeridiem(token, last);
    if (isSign) {
      if (last && mark && last.mark !== "?") last.mark = mark;
    } else if (isClock || !last || !isOpen || (gap !== "" && fold(gap) !== "'")) {
      pieces.push({ word: isClock ? "pm" : word === "lets" ? "let's" : word, mark });
    } else {
      const isClitic = word[0] === "'" || (word === "not" && !endsInDigit(last.word)) || (gap !== "" && word === "s");
      if (isClitic) Object.assign(last, { host: last.word, clitic: word === "s" ? "'s" : word });
      Object.assign(last, { word: last.word + fold(gap + text), mark });
    }
    isOpen = !isSign && !isClock;
  }
  return pieces;
}

function phraseEnd(pieces: readonly Piece[], start: number): number {
  const end = LEXICON.phraseEnd(pieces, start);
  const before = pieces[start - 1];
  // "Do you know" and "what I mean" hold a real subject and verb.
  const isInClause =
    end > start &&
    before?.mark === "" &&
    /^(?:do|did|if|what|as|don't) (?:you|i)$/.test(`${before.word} ${pieces[start].word}`);
  return isInClause ? start : end;
}

export function tagged(text: string): Word[] {
  const pieces = piecesOf(tokenise(text.includes("(") ? text.replace(NOTE, " ") : text));
  const words: Word[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const { host, clitic, mark } = pieces[at];
    if (host && clitic) {
      const tag = tagOf(host);
      words.push(
        new Word(host, tag),
        new Word(clitic, clitic === "'s" && !VERBAL_S.has(tag) ? "possessive" : tagOf(clitic), mark),
      );
      continue;
    }
    const end = phraseEnd(pieces, at);
    const word =
      end > at
        ? pieces
            .slice(at, end + 1)
            .map((piece) => piece.word)
            .join("_")
        : pieces[at].word;
    words.push(new Word(word, tagOf(word), pieces[end].mark));
    at = end;
  }
  return words;
}
