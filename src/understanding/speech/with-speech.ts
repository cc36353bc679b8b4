// Wraps an understander, and replaces its readings with pooled ones where an answer was spoken and may be misheard.
import { sum } from "../../base/sum.ts";
import type { Question } from "../../language/tasks/task.ts";
import type { Kind, Mention } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { Attempt, Context, Hypothesis, Move, Reading, Understander } from "../readings/reading.ts";
import { firstReading } from "./first-reading.ts";
import type { Hearing } from "./hearing.ts";
import { isSpoken } from "./kinds.ts";
import type { Pooled } from "./pool.ts";
import { isBare, isSpelt } from "./spelling.ts";

const MOST_VALUES = 5;
const LEAST_PROBABILITY = 0.02;
/** Words count as an answer if pooling gives some value more than this, whatever else they look like. */
const ANSWER_THRESHOLD = 0.3;

/** A single certain hypothesis cannot be told from typed text. */
export const isCertain = ({ hypotheses }: Attempt): boolean =>
  hypotheses.length === 1 && hypotheses[0].probability > 0.999;

function readingsOf(
  question: string,
  values: Pooled["values"],
  extras: readonly Move[],
  reason: string | false,
): Reading[] {
  const kept = values.filter(({ probability }) => probability >= LEAST_PROBABILITY).slice(0, MOST_VALUES);
  const reading = (move: Move, probability: number): Reading => ({
    moves: [...extras, move],
    probability,
    ...(reason && { reasons: [{ reason, weight: Math.log(probability) }] }),
  });
  return [
    ...kept.map(({ value, probability }) => reading({ type: "answer", question, value, pooled: true }, probability)),
    reading(
      { type: "unusable", question, problem: "unclear" },
      Math.max(1e-9, 1 - sum(kept.map(({ probability }) => probability))),
    ),
  ];
}

/** A bare value, typed in reply to its question, needs no weighing. */
function literalReading(question: string, [mention, rival]: readonly Mention[]): Reading[] | undefined {
  if (!mention || rival) return undefined;
  const { value, problem = "impossible" } = mention;
  return [
    {
      moves: [value === undefined ? { type: "unusable", question, problem } : { type: "answer", question, value }],
      probability: 1,
    },
  ];
}

/** The readings that all hypotheses share, or undefined if the inner ones should stand. */
async function reread(
  { question, kind, hearing }: { question: Question; kind: Kind; hearing: Hearing },
  language: string,
  hypotheses: readonly Hypothesis[],
  context: Context,
  inner: readonly Reading[][],
): Promise<Reading[] | undefined> {
  const { id } = question;
  const list = context.lists.get(id) ?? kind.values;
  const situation = { today: context.today, language, question, isExpected: true };
  const first = firstReading(id, hypotheses, inner);
  const now = { prompt: context.prompt, hypotheses };
  const { heard: earlier = [], denied: before = [] } = context.attempts?.get(id) ?? {};
  const denied = [
    ...before,
    ...(context.stage === "check" && first.denies ? context.shown.map(({ value }) => value) : []),
  ];
  const pool = async (heard: readonly Attempt[]) =>
    (await hearing.pool(kind, situation, { heard, denied }, list)).values;
  const isAnswer = async (heard: readonly Attempt[]) => (await pool(heard))[0]?.probability > ANSWER_THRESHOLD;

  const { text } = hypotheses[0];
  const isSpeltOut = isSpelt(text, hearing.vocabulary);
  const isAskedAgain = context.stage === "question" && context.answers.some((answer) => answer.question === id);
  const mayBeTyped = [...earlier, now].every(isCertain) && !isAskedAgain;
  const isMisheard = (attempt: Attempt) => kind.find(attempt.hypotheses[0].text, situation).length === 0;

  const looksLikeValue = isSpoken(kind)
    ? isBare(text, hearing.vocabulary, kind.code(situation).family === "date")
    : isSpeltOut;
  // "N1 4AB, sorry, N1 4AD" is no attempt at one value.
  const hasSeveral = isSpoken(kind) && new Set(kind.find(text, situation).map(({ start }) => start)).size > 1;
  if (first.refuses || hasSeveral) return undefined;
  if (first.isAside && !(first.isStray && looksLikeValue)) {
    const mayBeMisheard = !isCertain(now) && (isSpoken(kind) || (list !== undefined && first.isStray));
    if (!(looksLikeValue || mayBeMisheard) || !(await isAnswer([now]))) return undefined;
  }
  if (list) {
    // The rules add up repeated answers themselves, so a list needs help only where its entries were misheard.
    if (first.answers > 0.5 ? isCertain(now) || !earlier.some(isMisheard) : mayBeTyped && !isSpeltOut) return undefined;
    if (!(await isAnswer([...earlier, now]))) return undefined;
  } else if (isSpoken(kind)) {
    const isWritten = first.answers > 0.5 || (earlier.length === 0 && !isSpeltOut);
    if (mayBeTyped && (isWritten || !(await isAnswer([...earlier, now])))) {
      const isAlone = looksLikeValue && !first.denies && first.extras.length === 0 && !text.includes("?");
      return isAlone ? literalReading(id, kind.find(text, situation)) : undefined;
    }
  } else if (isSpeltOut) {
    const isLettersOnly = hearing.vocabulary.words(text).every(({ word }) => word.length === 1);
    if (mayBeTyped && isLettersOnly && earlier.length === 0 && first.answers > 0.5) return undefined;
  } else if (mayBeTyped || (first.answers < 0.1 && earlier.length === 0)) return undefined;

  const values = await pool([...earlier, now]);
  const reason =
    context.explain && `heard in ${earlier.length === 0 ? "this attempt" : `${earlier.length + 1} attempts together`}`;
  return values.length === 0 ? undefined : readingsOf(id, values, first.extras, reason);
}

export function withSpeech(
  inner: Understander,
  { hearing, tag }: Language,
  kinds: ReadonlyMap<string, Kind>,
): Understander {
  if (!hearing) return inner;
  return {
    understand(hypotheses, context) {
      const { task, stage, asked, lists } = context;
      const readings = inner.understand(hypotheses, context);
      const isAboutOne = asked.length === 1 && (stage === "question" || stage === "check");
      const question = isAboutOne ? task?.questions.find(({ id, many }) => id === asked[0] && !many) : undefined;
      const kind = question && (kinds.get(question.kind) ?? (lists.has(question.id) ? SUPPLIED : undefined));
      if (!kind || !(isSpoken(kind) || question.kind === "name" || kind.values || kind === SUPPLIED)) return readings;
      return Promise.resolve(readings).then(async (own) => {
        const pooled = await reread({ question, kind, hearing }, tag, hypotheses, context, own);
        return pooled ? hypotheses.map(() => pooled) : own;
      });
    },
  };
}

/** For a list that only a backend knows. */
const SUPPLIED: Kind = { find: () => [], say: (value) => value };
