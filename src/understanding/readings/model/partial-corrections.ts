// Corrections to a part of an answer. Taken for whole answers, they would lose the rest of it, or change another one.
import { distance } from "fastest-levenshtein";
import { plainWord } from "../../text/words.ts";
import type { Analysis, Word } from "../analysis/analysis.ts";
import { type Candidate, namesQuestion } from "../analysis/candidates.ts";
import type { QuestionProfile } from "../analysis/profile.ts";
import type { Move } from "../reading.ts";
import type { Option } from "./lattice.ts";

/** The move to make when a value may correct only part of an answer. Unless `isSure`, the user is asked to check it. */
export interface PartialCorrection {
  readonly move: Move;
  readonly isSure: boolean;
}

const CODES = new Set(["phone", "digits", "code", "postcode"]);
/** The forms of a number that has no unit, currency or other sign of what it is. */
const BARE_NUMBER = /^(?:bare-|cardinal$|digits$)/;
const ENDS = new Set(["START", "END", "FIRST", "MIDDLE", "LAST"]);
const CORRECTING = new Set(["NO", "NOT", "WRONG", "SORRY", "INSTEAD"]);

/** "Not 123", where that is in the code and is no answer of its own. */
function deniesPartOf({ words, tokens, held, context }: Analysis, { question }: QuestionProfile): boolean {
  const code = held.get(question.id)?.[0] ?? "";
  return tokens.some(
    ({ word }, at) =>
      words[at].negator === "NOT" &&
      /^\d{2,}$/.test(word) &&
      code.includes(word) &&
      !context.answers.some(({ value }) => value === word),
  );
}

/** Whether the words around a number show that it is for this question: they name it, or give its old answer. */
function isClaimed(
  { held }: Analysis,
  profile: QuestionProfile,
  around: readonly Word[],
  codes: readonly QuestionProfile[],
  { siblings = [] }: Candidate,
): boolean {
  if (siblings.some(({ value }) => value !== undefined && held.get(profile.question.id)?.includes(value))) return true;
  // "Number" may be in the name of a code too.
  return around.some((word) => namesQuestion(word, profile) && !codes.some((code) => namesQuestion(word, code)));
}

/** "No, 124 at the end" after a phone number is no amount. The whole phone number is asked for again. */
function asPartOfCode(analysis: Analysis, { candidate, move }: Option): PartialCorrection | undefined {
  const { task, held, words, covers, asked, cues, context } = analysis;
  const { profile, mention, from, to } = candidate;
  if (!profile || !mention || move.type === "ask" || !BARE_NUMBER.test(mention.form)) return undefined;
  const codes = task.questions.filter(({ sort, question }) => CODES.has(sort) && held.has(question.id));
  if (codes.length === 0) return undefined;
  const around = words.filter((_, at) => (at < from || at >= to) && !covers[at]);
  const named = codes.find((code) => around.some((word) => namesQuestion(word, code)));
  const recent = named ?? codes.find(({ question }) => context.latest.includes(question.id));
  const code = recent ?? (analysis.mode === "read-back" ? codes[0] : undefined);
  if (!code || isClaimed(analysis, profile, around, codes, candidate)) return undefined;
  const pointsInside = around.some(({ plainTag }) => ENDS.has(plainTag)) || deniesPartOf(analysis, code);
  // "Start at 7" and "4 for the first night" have such words for another reason.
  const isPlain =
    profile.sort !== "time" &&
    profile.sort !== "date" &&
    !around.some(({ isOffTopic, tag }) => isOffTopic || tag === "OWN");
  if (pointsInside && (named || (isPlain && cues.some((cue) => CORRECTING.has(cue)))))
    return { move: { type: "change", question: code.question.id }, isSure: true };
  const isSuspect = pointsInside || (recent && !asked.includes(profile.question.id));
  return isSuspect && move.type === "answer" ? { move, isSure: false } : undefined;
}

const plain = (word: string): string => plainWord(word.toLowerCase());

/** Jon and John, or Meyer and Meier. */
function isRespelling(word: string, other: string): boolean {
  return distance(word, other) <= (Math.max(word.length, other.length) > 5 ? 2 : 1);
}

/** Where the name is John Smith, "it's Jon, not John" makes it Jon Smith. */
function asPartOfName(
  { held, words, tokens, asked, mode }: Analysis,
  { candidate, move }: Option,
): PartialCorrection | undefined {
  if (move.type !== "answer" && move.type !== "refuse") return undefined;
  const [name] = held.get(move.question) ?? [];
  const isAskedAnew = mode === "question" && asked.includes(move.question);
  if (name === undefined || isAskedAnew || candidate.profile?.question.many) return undefined;
  const parts = name.split(" ");
  const given = move.value.split(" ");
  if (given.length >= parts.length) return undefined;
  const placesWhere = (test: (part: string) => boolean): number[] =>
    parts.flatMap((part, at) => (test(plain(part)) ? at : []));
  const isOld = given.every((word) => parts.some((part) => plain(part) === plain(word)));
  if (move.type === "refuse") return isOld ? { move: { ...move, value: name }, isSure: true } : undefined;
  if (isOld || given.length > 1) return { move, isSure: false };
  const denied = placesWhere((part) =>
    words.some(({ negator }, at) => negator !== "" && negator !== "NO" && plain(tokens[at].word) === part),
  );
  const alike = placesWhere((part) => isRespelling(part, plain(move.value)));
  const [place, rival] = denied.length > 0 ? denied : alike;
  if (place === undefined || rival !== undefined) return { move, isSure: false };
  // "Not John, Mary" may as well be about another person.
  const isSure = denied.includes(place) && alike.includes(place);
  return { move: { ...move, value: parts.with(place, move.value).join(" ") }, isSure };
}

/** Undefined if nothing suggests that the option's value is only a part. */
export function partialCorrectionOf(analysis: Analysis, option: Option): PartialCorrection | undefined {
  const { mention, profile } = option.candidate;
  if (!mention) return undefined;
  return profile?.sort === "name" ? asPartOfName(analysis, option) : asPartOfCode(analysis, option);
}
