// An utterance in its context, analysed once for all features.
import { addTo } from "../../../base/lists.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Token } from "../../text/tokens.ts";
import { isConcept, isContentClass, isCue } from "../../text/word-classes.ts";
import type { Context, Hypothesis } from "../reading.ts";
import { type Clause, clausesOf, negationsOf, shiftClasses } from "./clauses.ts";
import { type KindsFor, mentionsOf, type PlacedMention, tokenAt } from "./mentions.ts";
import { type LexicalResources, ownStem, type TaskProfile } from "./profile.ts";
import type { PromptWords } from "./prompt-words.ts";
import { markTaskVerbs } from "./task-verbs.ts";
import type { Declared } from "./wordings.ts";

export interface Word {
  /** The word as features see it. It is empty inside a value, since values do not carry over to other domains. */
  readonly word: string;
  readonly stem: string;
  /** Its class. Inside a value that is "@" and the value's sort, and for a word of the task's own it is "OWN". */
  readonly tag: string;
  /** Its class in the lexicon, whatever it is part of. */
  readonly plainTag: string;
  /** It continues the lexicon phrase of the word before. */
  readonly continues: boolean;
  readonly clause: Clause;
  /** The class of the word that negates it, or "". */
  readonly negator: string;
  /** It is a content word that is in no value, and is none of the task's or the prompt's words. */
  readonly isOffTopic: boolean;
}

/** The stage, with a yes-no question and the lack of a task told apart. */
export type Mode = Context["stage"] | "yes-no" | "idle";

export interface Analysis {
  readonly context: Context;
  readonly task: TaskProfile;
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly words: readonly Word[];
  /** The mentions that could answer each of the task's questions. */
  readonly mentions: readonly (readonly PlacedMention[])[];
  /** For each word, the longest of the likely mentions that it is in. */
  readonly covers: readonly (PlacedMention | undefined)[];
  /** The distinct classes of its cue words, in order. */
  readonly cues: readonly string[];
  readonly mode: Mode;
  /** False if training hides the words of its values. */
  readonly hasWords: boolean;
  /** Whether a no would answer the prompt. */
  readonly isPolar: boolean;
  readonly asked: readonly string[];
  /** The answers so far, by question. */
  readonly held: ReadonlyMap<string, readonly string[]>;
  /** The likeliest NSU class, or "". */
  readonly fragment: string;
}

export interface Resources extends LexicalResources {
  readonly kindsFor: KindsFor;
  readonly declaredIn: (text: string, task: Task) => Declared[];
  readonly promptWords: (text: string) => PromptWords;
  readonly profileOf: (context: Context) => TaskProfile;
}

/** Whether to hide a word from the features. Training hides some, so that the model learns to use their classes too. */
export type WordMask = (word: string, tag: string) => boolean;

/** The threshold from which other features treat a mention, or an NSU class, as given. */
export const LIKELY = 0.5;

function modeOf({ stage, asked }: Context, task: TaskProfile, hasTask: boolean): Mode {
  if (stage === "read-back" || stage === "check" || stage === "proposal") return stage;
  if (!hasTask) return "idle";
  const isPolar =
    asked.length === 1 && task.questions.some(({ question, sort }) => question.id === asked[0] && sort === "yes-no");
  return isPolar ? "yes-no" : stage;
}

function coversOf(length: number, mentions: readonly (readonly PlacedMention[])[]): (PlacedMention | undefined)[] {
  const covers = new Array<PlacedMention | undefined>(length).fill(undefined);
  for (const placed of new Set(mentions)) {
    for (const mention of placed) {
      if (mention.mass < LIKELY) continue;
      for (let at = mention.from; at < mention.to; at++) {
        const other = covers[at];
        if (!other || other.to - other.from < mention.to - mention.from) covers[at] = mention;
      }
    }
  }
  return covers;
}

/** The words of `<kind.yes-no>` join the classes YES and NO. */
function markAuthorsWords(tags: string[], text: string, context: Context, { kinds, language }: LexicalResources): void {
  const kind = kinds.get("yes-no");
  if (!kind || kind === language.kinds.get("yes-no")) return;
  const tokens = language.tokenise(text);
  const mentions = kind.find(text, { today: context.today, language: language.tag });
  // The longest come last and win: "pas d'accord" is no yes.
  for (const { start, end, value, probability } of mentions.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    if (probability < LIKELY || (value !== "yes" && value !== "no")) continue;
    tags.fill(value.toUpperCase(), tokenAt(tokens, start), tokenAt(tokens, end - 1) + 1);
  }
}

function fragmentOf({ classes = {} }: Hypothesis): string {
  let [best, most] = ["", LIKELY];
  for (const label in classes) if (classes[label] > most) [best, most] = [label, classes[label]];
  return best;
}

export function analyse(hypothesis: Hypothesis, context: Context, resources: Resources, mask?: WordMask): Analysis {
  const { text } = hypothesis;
  const { language } = resources;
  const task = resources.profileOf(context);
  const asked = context.stage === "read-back" ? [] : context.asked;
  const held = new Map<string, string[]>();
  for (const { question, value } of context.answers) addTo(held, question, value);
  const prompt = resources.promptWords(context.prompt);
  const before = resources.promptWords(
    context.history.findLast((said) => said.speaker === "m" && said.text !== context.prompt)?.text ?? "",
  );
  const isOwn = (stem: string): boolean => task.words.has(stem) || prompt.stems.has(stem) || before.stems.has(stem);
  const tokens = language.tokenise(text);
  const mentions = mentionsOf(task, { text, tokens, context, language: language.tag, asked, held }, resources.kindsFor);
  const covers = coversOf(tokens.length, mentions);
  const tagged = resources.tagger(tokens);
  const stems = tagged.map(({ word, tag }) =>
    isContentClass(tag) || isConcept(tag) ? ownStem(language.stem(word), task) : language.stem(word),
  );
  const tags = tagged.map(({ tag }, at): string => {
    const cover = covers[at];
    const isInside =
      cover && (isContentClass(tag) || (cover.to - cover.from > 1 && cover.sort !== "name" && !isConcept(tag)));
    if (isInside) return `@${cover.sort}`;
    return isContentClass(tag) && isOwn(stems[at]) ? "OWN" : tag;
  });
  markAuthorsWords(tags, text, context, resources);
  markTaskVerbs(tags, stems, task, prompt, context.stage);
  shiftClasses(tags, tagged);
  const clauses = clausesOf(tokens, tags);
  const negators = negationsOf(tags, clauses);
  const words = tagged.map(({ word, tag: plainTag, continues }, at): Word => {
    const tag = tags[at];
    const isNameless = tag[0] === "@" || tag === "NUMERAL" || mask?.(word, tag);
    return {
      word: isNameless ? "" : word,
      stem: stems[at],
      plainTag,
      tag,
      continues: continues && tag === tags[at - 1],
      clause: clauses[at],
      negator: negators[at],
      isOffTopic: isContentClass(tag),
    };
  });
  const cues = [...new Set(tags.filter(isCue))];
  const mode = modeOf(context, task, context.task !== undefined);
  return {
    context,
    task,
    text,
    tokens,
    words,
    mentions,
    covers,
    cues,
    mode,
    hasWords: !mask?.("", "CONTENT"),
    isPolar: prompt.isPolar,
    asked,
    held,
    fragment: fragmentOf(hypothesis),
  };
}
