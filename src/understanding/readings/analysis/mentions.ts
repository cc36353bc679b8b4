import type { Kind, Mention, Situation } from "../../kinds/kind.ts";
import type { Token } from "../../text/tokens.ts";
import type { Context } from "../reading.ts";
import type { QuestionProfile, TaskProfile } from "./profile.ts";

/** A mention with its span as word indices. */
export interface PlacedMention extends Mention {
  readonly from: number;
  readonly to: number;
  readonly sort: string;
  /** The total probability of the values that its kind gives to this span. */
  readonly mass: number;
}

export type Finder = Pick<Kind, "find">;

/** The kinds that may answer a question in this context. */
export type KindsFor = (profile: QuestionProfile, context: Context) => readonly Finder[];

/** The index of the first token that ends after `offset`. */
export function tokenAt(tokens: readonly Token[], offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokens[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

const NONE: readonly PlacedMention[] = [];

function place(mentions: readonly Mention[], tokens: readonly Token[], sort: string): PlacedMention[] {
  const masses = new Map<number, number>();
  const spanKey = ({ start, end }: Mention): number => start * 2 ** 20 + end;
  for (const mention of mentions)
    masses.set(spanKey(mention), (masses.get(spanKey(mention)) ?? 0) + mention.probability);
  const placed: PlacedMention[] = [];
  for (const mention of mentions) {
    const { start, end, value, problem, probability, form } = mention;
    const from = tokenAt(tokens, start);
    const to = Math.min(tokenAt(tokens, end - 1) + 1, tokens.length);
    const mass = masses.get(spanKey(mention)) as number;
    if (from < to && probability > 0)
      placed.push({ start, end, value, problem, probability, form, from, to, sort, mass });
  }
  return placed.sort((a, b) => a.from - b.from);
}

/** The value of its kind that is being talked of: its own answer, or else a rival's. */
function topicOf(
  { question, rivals }: QuestionProfile,
  held: ReadonlyMap<string, readonly string[]>,
): string | undefined {
  const answered = held.has(question.id) ? question : rivals.find((rival) => held.has(rival.question.id))?.question;
  return answered && held.get(answered.id)?.[0];
}

export interface Search {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly context: Context;
  readonly language: string;
  readonly asked: readonly string[];
  readonly held: ReadonlyMap<string, readonly string[]>;
}

/** For each question, the mentions that could answer it. Questions that are alike share one list. */
export function mentionsOf(task: TaskProfile, search: Search, kindsFor: KindsFor): (readonly PlacedMention[])[] {
  const { text, tokens, context, language, asked, held } = search;
  const found: { signature: string; situation: Situation; placed: readonly PlacedMention[] }[] = [];
  return task.questions.map((profile) => {
    const { question, sort } = profile;
    const signature = context.lists.has(question.id) ? `${question.id} ${profile.signature}` : profile.signature;
    const isExpected = asked.includes(question.id);
    const shown = context.shown.find((each) => each.question === question.id)?.value;
    const topic = sort === "list" ? undefined : (shown ?? topicOf(profile, held));
    const alike = found.find(
      (each) =>
        each.signature === signature && each.situation.isExpected === isExpected && each.situation.topic === topic,
    );
    if (alike) return alike.placed;
    const situation: Situation = { today: context.today, language, question, isExpected, topic };
    const mentions: Mention[] = [];
    for (const kind of kindsFor(profile, context)) for (const each of kind.find(text, situation)) mentions.push(each);
    const placed = mentions.length > 0 ? place(mentions, tokens, sort) : NONE;
    found.push({ signature, situation, placed });
    return placed;
  });
}
