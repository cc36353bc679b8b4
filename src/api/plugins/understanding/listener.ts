// Puts together what reads a domain's utterances: the classifier, the understander and the kinds.
import { textValue, type Value } from "../../../base/value.ts";
import type { Settings } from "../../../language/rules/settings.ts";
import { markMentions, termsIn } from "../../../understanding/kinds/marking.ts";
import type { Language } from "../../../understanding/language.ts";
import { type Item, LABELS, type NsuClassifier } from "../../../understanding/nsu/index.ts";
import { classifierFor } from "../../../understanding/nsu/shipped.ts";
import { loadUnderstander } from "../../../understanding/readings/index.ts";
import type { Context, Prompt, Understander } from "../../../understanding/readings/reading.ts";
import { withSpeech } from "../../../understanding/speech/with-speech.ts";
import type { Vocabulary } from "../../../understanding/vocabulary.ts";

export interface Listener {
  readonly vocabulary: Vocabulary;
  readonly understander: Understander;
  readPrompt(text: string, context: Context, asks?: readonly string[]): Prompt;
  /** The probability of each NSU class, if the domain has a classifier. */
  classify(text: string, speaker: string, context: Context): Readonly<Record<string, number>> | undefined;
  /** The variable `words`, and the values that are mentioned in it. */
  mark(text: string, context: Context): { readonly words: Value; readonly mentions: readonly string[] };
}

export interface ListenerOptions {
  /** Turns a user's words into readings, in place of the one that ships. As a function, it gets that one to build on. */
  readonly understander?: Understander | ((shipped: Understander) => Understander);
  /** In place of the NSU classifier that ships. */
  readonly classifier?: Pick<NsuClassifier, "classify">;
}

const UNIFORM = Object.fromEntries(LABELS.map((label) => [label, 1 / LABELS.length]));

/** `<nsu-classes>` is `all` with probdial:nsu. `top` and `uniform` are baselines. */
async function classifierOf(
  { fragments }: Language,
  settings: Settings,
  given: ListenerOptions["classifier"],
): Promise<Listener["classify"]> {
  const mode = settings.get("nsu-classes");
  if (mode === undefined) return () => undefined;
  if (mode === "uniform") return () => UNIFORM;
  const shipped = given ? undefined : fragments && (await classifierFor(fragments));
  const classifier = shipped ? { classify: (item: Item) => shipped.labelOf(item) } : given;
  // No language borrows the classifier of another. The readings then decide the class alone.
  if (!classifier) return () => UNIFORM;
  return (text, speaker, { history }) => {
    const { label: top, probabilities } = classifier.classify({ context: history, speaker, text });
    return mode === "top" ? Object.fromEntries(LABELS.map((label) => [label, Number(label === top)])) : probabilities;
  };
}

/** "The 6th" is in the month of the date that the system has just shown, or else of the first that it believes. */
function topicDate({ task, shown, answers }: Context): string | undefined {
  const dates = task?.questions.filter(({ kind }) => kind === "date").map(({ id }) => id) ?? [];
  return [...shown, ...answers].find(({ question }) => dates.includes(question))?.value;
}

/** A sole task without examples begins by itself, and its domain loads nothing for choosing one. */
async function withTaskChoice(inner: Understander, { assistant, language, kinds }: Vocabulary): Promise<Understander> {
  if (assistant.tasks.length < 2 && !assistant.tasks[0]?.examples.length) return inner;
  const { withTasks } = await import("../../../understanding/topics/with-tasks.ts");
  return withTasks(inner, assistant, language, kinds);
}

export async function listenerOf(
  vocabulary: Vocabulary,
  settings: Settings,
  options: ListenerOptions,
): Promise<Listener> {
  const learnt = await loadUnderstander(vocabulary);
  const shipped = await withTaskChoice(withSpeech(learnt, vocabulary.language, vocabulary.kinds), vocabulary);
  const { understander = shipped } = options;
  return {
    vocabulary,
    understander: typeof understander === "function" ? understander(shipped) : understander,
    readPrompt: (text, context, asks) => learnt.readPrompt(text, context, asks),
    classify: await classifierOf(vocabulary.language, settings, options.classifier),
    mark(text, context) {
      const situation = { today: context.today, language: vocabulary.language.tag, topic: topicDate(context) };
      const marked = markMentions(text, vocabulary, situation);
      return { words: textValue(marked), mentions: termsIn(marked).map(({ value }) => value) };
    },
  };
}
