// Weighs going on in the task in focus against starting another.
import { sum } from "../../base/sum.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { Context, Hypothesis, Reading, Understander } from "../readings/reading.ts";
import type { Token } from "../text/tokens.ts";
import type { Catalogue } from "./catalogue.ts";
import { splitsOf } from "./clauses.ts";
import type { TopicLexicon } from "./lexicon.ts";
import { isInformative, likeliest, massOf, scaled } from "./mixing.ts";
import { offerTaken } from "./offers.ts";
import { type Candidate, isInFocus, isInTask, start, startsOf } from "./starts.ts";

const NEGLIGIBLE = 0.01;
/** How often a request for a task is misread as a reply, and how often as a request such as help, wait or cancel. */
const AS_REPLY = 0.04;
const AS_REQUEST = 0.4;
/** How much less likely a request is, if it has a value of the very kind that was asked for. */
const WITH_WANTED_VALUE = 0.15;
/** How much likelier a task is for being one of those on offer. A single offer is taken by a yes, and not by its name. */
const OFFERED = 4;
/** A lighter word says nothing of what a request is about. */
const LEAST_TOPIC_WEIGHT = 0.55;
const VALUE_KINDS = ["date", "time", "number", "money"];
/** Each clause must be this clear on its own, for an utterance to be read as two. */
const CLEAR = 0.6;

const chanceOf = (candidates: readonly Candidate[]) => sum(candidates.map(({ probability }) => probability));

export class Router {
  constructor(
    private readonly inner: Understander,
    private readonly catalogue: Catalogue,
    private readonly language: Language,
    private readonly lexicon: TopicLexicon,
    private readonly kinds: ReadonlyMap<string, Kind>,
  ) {}

  /** `withoutStart` are the readings in which no task starts. */
  async read(hypothesis: Hypothesis, withoutStart: Reading[], context: Context): Promise<Reading[]> {
    const meant = this.withoutNegated(withoutStart, hypothesis.text, context);
    const whole = await this.readWhole(hypothesis, offerTaken(meant, context), context);
    const parted = await this.readSplit(hypothesis, context);
    const readings = parted.length === 0 ? whole : [...parted, ...scaled(whole, 1 - massOf(parted))];
    if (context.task !== undefined || context.offeredTasks.length > 0)
      return readings === withoutStart ? withoutStart : likeliest(readings);
    const understood = readings.filter(({ moves }) => moves.length > 0);
    return likeliest([...understood, { moves: [{ type: "other" }], probability: 1 - massOf(understood) }]);
  }

  /** "I don't want to cancel" is no request to cancel the task in hand either. */
  private withoutNegated(readings: Reading[], text: string, context: Context): Reading[] {
    const cancels = ({ moves }: Reading) => moves.some((move) => move.type === "request" && move.what === "cancel");
    const isNegated =
      readings.some(cancels) && this.catalogue.keeps(text, isInTask(context) ? context.task : undefined);
    return isNegated ? readings.filter((reading) => !cancels(reading)) : readings;
  }

  /** The likeliest come first. */
  private candidatesFor(text: string, context: Context): Candidate[] {
    const { offeredTasks } = context;
    const { tasks } = this.catalogue;
    if (this.isBareValue(text, context)) return [];
    const chances = this.catalogue.choose(text, isInTask(context) && offeredTasks.length === 0);
    const isRaised = (id: string) => offeredTasks.length > 1 && offeredTasks.includes(id);
    const raised = chances.map((chance, at) => chance * (isRaised(tasks[at].id) ? OFFERED : 1));
    const total = 1 - sum(chances) + sum(raised);
    return tasks
      .map((task, at) => ({ task, probability: raised[at] / total }))
      .filter(({ probability }) => probability >= NEGLIGIBLE)
      .sort((a, b) => b.probability - a.probability);
  }

  /** "In the afternoon" asks for nothing, whatever topic such values belong to. */
  private isBareValue(text: string, { today }: Context): boolean {
    const mentions = VALUE_KINDS.flatMap(
      (kind) => this.kinds.get(kind)?.find(text, { today, language: this.language.tag, isExpected: true }) ?? [],
    );
    const isIdle = ({ start, word }: Token) =>
      mentions.some((mention) => mention.start <= start && start < mention.end) ||
      this.lexicon.senseOf(word).weight < LEAST_TOPIC_WEIGHT;
    return mentions.length > 0 && this.language.tokenise(text).every(isIdle);
  }

  /** The text without the values that it gives, and without the names of the questions that it is about. */
  private withoutAnswers({ moves }: Reading, text: string, { task, today, asked }: Context): string {
    let rest = text;
    const blank = ({ start, end }: { start: number; end: number }) => {
      rest = rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end);
    };
    for (const move of moves) {
      const question = "question" in move && task?.questions.find(({ id }) => id === move.question);
      if (!question) continue;
      const values: readonly unknown[] = "values" in move ? move.values : ["value" in move ? move.value : undefined];
      const situation = { today, language: this.language.tag, question, isExpected: asked.includes(question.id) };
      const mentions = this.kinds.get(question.kind)?.find(text, situation) ?? [];
      for (const mention of mentions) if (values.includes(mention.value)) blank(mention);
      const names = question.called.flatMap((name) => this.language.tokenise(name).map(({ word }) => word));
      for (const token of this.language.tokenise(text)) if (names.includes(token.word)) blank(token);
    }
    return rest;
  }

  private hasWantedValue(text: string, { task, today, asked }: Context): boolean {
    const situation = { today, language: this.language.tag };
    const isIn = (kind: string) =>
      this.kinds
        .get(kind)
        ?.find(text, situation)
        .some(({ value }) => value !== undefined);
    return task?.questions.some(({ id, kind }) => asked.includes(id) && isIn(kind)) ?? false;
  }

  private async readWhole(hypothesis: Hypothesis, withoutStart: Reading[], context: Context): Promise<Reading[]> {
    const informative = withoutStart.filter(isInformative);
    const informativeMass = massOf(informative);
    let candidates = this.candidatesFor(hypothesis.text, context);
    if (candidates.length > 0 && informativeMass > 0.5 && context.task !== undefined) {
      // An answer may be a word of another task. Only what is said besides it can ask for one.
      const rest = this.withoutAnswers(likeliest(informative, 1)[0], hypothesis.text, context);
      const others = this.candidatesFor(rest, context).filter(({ task }) => !isInFocus(task, context));
      if (chanceOf(others) < 0.5) candidates = [];
    }
    if (candidates.length === 0) return withoutStart;

    // An informative reading is evidence against starting a task, and rules out restarting the one in focus.
    const isReply = ({ moves }: Reading) =>
      (isInTask(context) || context.offeredTasks.length > 0) && moves.some(({ type }) => type !== "request");
    const mistaken = sum(informative.map((each) => each.probability * (isReply(each) ? AS_REPLY : AS_REQUEST)));
    const uninformativeMass =
      (1 - informativeMass) * (this.hasWantedValue(hypothesis.text, context) ? WITH_WANTED_VALUE : 1);
    const weighed = candidates.map(({ task, probability }) => ({
      task,
      probability: probability * (uninformativeMass + (isInFocus(task, context) ? 0 : mistaken)),
    }));
    const none = 1 - chanceOf(candidates);
    const same = chanceOf(candidates.filter(({ task }) => isInFocus(task, context)));
    const total = chanceOf(weighed) + none + same * informativeMass;
    const readings = withoutStart.flatMap((each) => scaled([each], none + (isInformative(each) ? same : 0)));
    for (const each of weighed)
      readings.push(...(await startsOf(each, hypothesis, context, this.inner, this.catalogue)));
    return scaled(readings, 1 / total);
  }

  /** Reads the text as two requests, or a request and a reply. The readings sum to the probability of that split. */
  private async readSplit({ text }: Hypothesis, context: Context): Promise<Reading[]> {
    let best: Reading[] = [];
    for (const { clauses, isFirm } of splitsOf(text, this.language.tokenise(text), this.lexicon)) {
      const [first, second] = clauses.map((clause) => {
        const [top] = this.candidatesFor(clause, context);
        return top?.probability >= CLEAR && !isInFocus(top.task, context) ? top : undefined;
      });
      let readings: Reading[] = [];
      if (first && second) {
        const isReply = isInTask(context) && this.hasWantedValue(text, context);
        if (isFirm && !isReply && first.task !== second.task)
          readings = await this.readTwoRequests(first, second, clauses[0], context);
      } else if (isInTask(context)) {
        if (first) readings = await this.readRequestAndReply(first, clauses[0], clauses[1], context);
        if (second) readings = await this.readRequestAndReply(second, clauses[1], clauses[0], context);
      }
      if (massOf(readings) > massOf(best)) best = readings;
    }
    return best;
  }

  private async readTwoRequests(
    first: Candidate,
    second: Candidate,
    text: string,
    context: Context,
  ): Promise<Reading[]> {
    const pair = { task: first.task, probability: first.probability * second.probability };
    const readings = await startsOf(pair, { text, probability: 1 }, context, this.inner, this.catalogue);
    return readings.map((reading) => ({ ...reading, moves: [...reading.moves, start(second.task)] }));
  }

  private async readRequestAndReply(
    wanted: Candidate,
    request: string,
    reply: string,
    context: Context,
  ): Promise<Reading[]> {
    const [replies, asReplies] = await this.inner.understand(
      [reply, request].map((text) => ({ text, probability: 0.5 })),
      { ...context, attempts: undefined },
    );
    const informative = likeliest(replies.filter(isInformative), 2);
    if (massOf(informative) < CLEAR) return [];
    const read = await this.readWhole({ text: request, probability: 1 }, asReplies, context);
    const starts = read.filter(({ moves: [move] }) => move?.type === "start" && move.task === wanted.task.id);
    if (massOf(starts) < CLEAR) return [];
    return informative.flatMap(({ moves, probability }) =>
      scaled(starts, probability).map((reading) => ({ ...reading, before: moves })),
    );
  }
}
