// An utterance as plain words with a term for each mention, for rules that match patterns.
import { memoised } from "../../base/memoised.ts";
import type { Language } from "../language.ts";
import type { Speech } from "../text/speech.ts";
import { plainWord } from "../text/words.ts";
import { readTime, writeTime } from "./clock/times.ts";
import type { Kind, Mention, Situation } from "./kind.ts";

/** A domain's language, and its kinds by name. */
export interface Lexis {
  readonly language: Language;
  readonly kinds: ReadonlyMap<string, Kind>;
}

export interface Term {
  readonly kind: string;
  readonly value: string;
}

type Candidate = Mention & Term & { readonly rank: number };

/** Only a question can make these forms a value. */
const NEEDS_QUESTION = /^(?:bare-|pronoun$|part$|plain-word$)/;
/** Names that no list has come last, since any unknown word may be one. */
const RANKS: Readonly<Record<string, number>> = { "cued-name": 1, capitalised: 2, "unknown-word": 2 };
const LEAST_PROBABILITY = 0.35;

/** A list wins a tie. The 2 of "2 nights" stays a number. */
const inOrder = memoised((kinds: Lexis["kinds"]) =>
  [...kinds].filter(([name]) => name !== "duration").sort(([, a], [, b]) => Number(!a.values) - Number(!b.values)),
);

function candidatesIn(text: string, { kinds }: Lexis, situation: Situation): Candidate[] {
  const withoutTopic = { ...situation, topic: undefined };
  const candidates: Candidate[] = [];
  for (const [kind, reader] of inOrder(kinds)) {
    for (const { start, end, value, form, probability } of reader.find(
      text,
      kind === "date" ? situation : withoutTopic,
    )) {
      const isUnsure =
        NEEDS_QUESTION.test(form) || probability < LEAST_PROBABILITY || (kind === "place" && form === "unknown-word");
      if (value !== undefined && !isUnsure)
        candidates.push({ start, end, value, form, probability, kind, rank: RANKS[form] ?? 0 });
    }
  }
  return candidates;
}

/** The best mentions that do not overlap, from left to right. */
export function bestMentions(text: string, lexis: Lexis, situation: Situation): (Mention & Term)[] {
  const isTaken = new Uint8Array(text.length);
  const candidates = candidatesIn(text, lexis, situation).sort(
    (a, b) =>
      a.rank - b.rank || a.start - b.start || b.end - a.end || (a.kind === b.kind ? b.probability - a.probability : 0),
  );
  const chosen = candidates.filter(
    ({ start, end }) => !isTaken.subarray(start, end).includes(1) && isTaken.fill(1, start, end),
  );
  return chosen.sort((a, b) => a.start - b.start);
}

function termOf({ kind, value }: Term): string {
  const time = kind === "time" ? readTime(value) : undefined;
  if (time?.bound) return `${time.bound} time(${writeTime(time.minutes)})`;
  return `${kind}(${value.replace(/[,()[\]{}]/g, "")})`;
}

/** Clitics go back on their words: "don't" is "dont". */
function wordAt(speech: Speech, at: number): string {
  const isSplit = speech.touches(at) || speech.touches(at + 1);
  const { text, word } = speech.tokens[at];
  return plainWord(
    isSplit && !text.includes(".") && word >= "a" ? text.toLowerCase().replace("’", "") : speech.word(at),
  );
}

/**
 * `from place(Denver) on date(2027-03-09)`. Words are in lower case, and hold no brackets or commas, so nothing that is
 * typed can forge a term.
 */
export function markMentions(text: string, lexis: Lexis, situation: Situation): string {
  const mentions = bestMentions(text, lexis, situation);
  const speech = lexis.language.speechOf(text);
  const pieces: string[] = [];
  let next = 0;
  let covered = 0;
  let isAfterWord = false;
  for (const [at, { end, word }] of speech.tokens.entries()) {
    for (; mentions[next]?.start < end; next++) {
      pieces.push(termOf(mentions[next]));
      covered = mentions[next].end;
      isAfterWord = false;
    }
    if (end <= covered || (word[0] === "'" && !isAfterWord)) continue;
    const plain = wordAt(speech, at).replaceAll(",", "");
    if (isAfterWord && speech.touches(at)) pieces[pieces.length - 1] += plain;
    else pieces.push(plain);
    isAfterWord = true;
  }
  if (speech.isUnfinished) pieces.push("unfinished()");
  return pieces.join(" ") || "silence()";
}

const TERM = /(?<![^\s()])([^\s()]+)\(([^()]+)\)/g;

/** The terms in what `markMentions` gave. */
export function termsIn(marked: string): Term[] {
  return Array.from(marked.matchAll(TERM), ([, kind, value]) => ({ kind, value }));
}

/** A term of one of these kinds may be read again as another kind. */
const UNCOMMITTED = ["number", "ordinal", "name", "place"];

/** A term, or plain words, as the answer to a question of the kind `wanted`: `number(6)` is a time after "When?" */
export function asKind(wanted: string, marked: string, { kinds }: Lexis, situation: Situation): string | undefined {
  const [term] = termsIn(marked);
  if (marked.endsWith("()") || (term && marked !== `${term.kind}(${term.value})`)) return undefined;
  if (term?.kind === wanted) return term.value;
  if (term && !UNCOMMITTED.includes(term.kind)) return undefined;
  const isRanked = term?.kind === "number" && wanted === "ordinal";
  const text = term ? (kinds.get(isRanked ? wanted : term.kind)?.say(term.value, situation) ?? term.value) : marked;
  const found = kinds.get(wanted)?.find(text, { ...situation, isExpected: true }) ?? [];
  const maximal = found.filter(({ start, end, form }) => form === "introduced" || (start === 0 && end === text.length));
  return maximal.toSorted((a, b) => b.probability - a.probability)[0]?.value;
}
