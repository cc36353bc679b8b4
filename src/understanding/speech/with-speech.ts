// Takes over from another understander where an answer was heard and not typed.
import { sum } from "../../base/sum.ts";
import type { Question } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { Attempt, Context, Hypothesis, Move, Reading, Understander } from "../readings/reading.ts";
import { isSpoken } from "./kinds.ts";
import type { Hearing } from "./listener.ts";
import { poolAttempts } from "./pooling.ts";
import { isSpelt } from "./spelling.ts";

const MOST_VALUES = 6;
const LEAST_PROBABILITY = 0.01;

/** One certain hypothesis may as well have been typed. */
const isCertain = ({ hypotheses }: Attempt): boolean => hypotheses.length === 1 && hypotheses[0].probability > 0.999;

/** What the inner understander made of a turn, as far as one question goes. */
class FirstReading {
  constructor(
    private readonly question: Question,
    private readonly hypotheses: readonly Hypothesis[],
    private readonly readings: readonly Reading[][],
  ) {}

  private share(test: (moves: readonly Move[]) => boolean): number {
    const masses = this.readings.map(
      (own, i) =>
        this.hypotheses[i].probability *
        sum(own.filter(({ moves }) => test(moves)).map(({ probability }) => probability)),
    );
    return sum(masses) / sum(this.hypotheses.map(({ probability }) => probability));
  }

  private is = (move: Move, type: Move["type"]) =>
    move.type === type && "question" in move && move.question === this.question.id;

  get answers(): number {
    return this.share((moves) => moves.some((move) => this.is(move, "answer")));
  }

  get denies(): boolean {
    return this.share((moves) => moves.some((move) => move.type === "no" || this.is(move, "refuse"))) > 0.5;
  }

  /** The turn does something else, such as asking why. */
  get isAside(): boolean {
    return (
      this.share(
        (moves) => moves.length > 0 && !moves.some((move) => this.is(move, "answer") || this.is(move, "unusable")),
      ) > 0.5
    );
  }

  /** What the likeliest reading does besides answering. */
  get extras(): Move[] {
    const { moves = [] } = this.readings[0].find(({ probability }) => probability > 0.5) ?? {};
    return moves.some((move) => this.is(move, "answer"))
      ? moves.filter((move) => !this.is(move, "answer") && move.type !== "yes")
      : [];
  }
}

export function withSpeech(inner: Understander, language: Language, kinds: ReadonlyMap<string, Kind>): Understander {
  async function reread(
    question: Question,
    hypotheses: readonly Hypothesis[],
    context: Context,
    readings: Reading[][],
    hearing: Hearing,
  ): Promise<Reading[][]> {
    const kind = kinds.get(question.kind) as Kind;
    const list = context.lists.get(question.id) ?? kind.values;
    const situation = { today: context.today, language: language.tag, question, isExpected: true };
    const first = new FirstReading(question, hypotheses, readings);
    const now = { prompt: context.prompt, hypotheses };
    const { heard: earlier = [], denied: before = [] } = context.attempts?.get(question.id) ?? {};
    const checked = context.stage === "check" && first.denies ? context.shown.map(({ value }) => value) : [];
    const denied = [...before, ...checked];
    const pool = async (heard: readonly Attempt[]) =>
      poolAttempts(await hearing.listener(), kind, situation, { heard, denied }, list).values;
    const { text } = hypotheses[0];
    const isSpeltOut = isSpelt(text, hearing.vocabulary);
    const standsAlone = async () =>
      (isSpeltOut || (isSpoken(kind) && first.answers > 0)) && (await pool([now]))[0]?.probability > 0.3;
    const mayBeTyped =
      [...earlier, now].every(isCertain) && (earlier.length === 0 || denied.length > 0 || context.stage === "check");

    if (first.isAside && !(await standsAlone())) return readings;
    if (list) {
      // The rules add up repeated answers themselves, so a list needs help only where its entries were misheard.
      const isMisheard = ({ hypotheses }: Attempt) => kind.find(hypotheses[0].text, situation).length === 0;
      if ((mayBeTyped && !isSpeltOut) || (first.answers > 0.5 && (isCertain(now) || !earlier.some(isMisheard))))
        return readings;
    } else if (isSpoken(kind)) {
      if (mayBeTyped && (first.answers > 0.5 || !isSpeltOut || !(await standsAlone()))) return readings;
    } else {
      const isLettersOnly = /^\p{L}(?:\P{L}+\p{L})*\P{L}*$/u.test(text);
      if (mayBeTyped && (!isSpeltOut || (isLettersOnly && earlier.length === 0 && first.answers > 0.5)))
        return readings;
      if (!isSpeltOut && first.answers < 0.1 && earlier.length === 0) return readings;
    }

    const values = (await pool([...earlier, now])).filter(({ probability }) => probability >= LEAST_PROBABILITY);
    if (values.length === 0) return readings;
    const { extras } = first;
    const pooled = values.slice(0, MOST_VALUES).map(({ value, probability }): Reading => {
      const moves: Move[] = [...extras, { type: "answer", question: question.id, value, pooled: true }];
      const reason = `heard in ${earlier.length === 0 ? "this attempt" : `${earlier.length + 1} attempts together`}`;
      return { moves, probability, ...(context.explain && { reasons: [{ reason, weight: Math.log(probability) }] }) };
    });
    return hypotheses.map(() => pooled);
  }

  function heardQuestion({ task, stage, asked, shown, lists }: Context): Question | undefined {
    const [id, another] = stage === "check" ? shown.map(({ question }) => question) : stage === "question" ? asked : [];
    const question = another === undefined ? task?.questions.find((each) => each.id === id && !each.many) : undefined;
    const kind = question && kinds.get(question.kind);
    return kind && (isSpoken(kind) || question.kind === "name" || kind.values || lists.has(id)) ? question : undefined;
  }

  return {
    async understand(hypotheses, context) {
      const readings = await inner.understand(hypotheses, context);
      const question = heardQuestion(context);
      if (!question || !language.hearing || hypotheses.length === 0) return readings;
      return reread(question, hypotheses, context, readings, language.hearing);
    },
  };
}
