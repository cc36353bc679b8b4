import { byEntropy } from "../experiments/active-learning.ts";
import type { Method } from "../experiments/setup.ts";
import { CLASS_TASK } from "../experiments/tasks.ts";
import { type CorpusItem, keyOf, type LabelledItem } from "../item.ts";
import type { NsuClassifier } from "../model/classifier.ts";
import { type Console, interview } from "./interview.ts";

export interface Session {
  readonly candidates: readonly CorpusItem[];
  /** From earlier sittings. They are not asked again, but "back" reaches them. */
  readonly answers: readonly LabelledItem[];
  /** Makes the suggestions, and orders the candidates until the method has enough to learn from. */
  readonly classifier: NsuClassifier;
  /** Learns from the answers which candidates are least certain. Without it, they come in their own order. */
  readonly method?: Method;
  /** Other labelled items for the method. */
  readonly background: readonly LabelledItem[];
  /** How many answers come between two trainings. */
  readonly batch: number;
  save(answers: readonly LabelledItem[]): void;
}

/** Fewer labelled NSUs than this teach the method too little. */
const LEAST_TO_LEARN = 30;

function ordered(
  waiting: CorpusItem[],
  answers: readonly LabelledItem[],
  { method, classifier, background }: Session,
): CorpusItem[] {
  if (!method) return waiting;
  const known = [...background, ...answers];
  if (known.filter(CLASS_TASK.truthOf).length >= LEAST_TO_LEARN) return byEntropy(waiting, method(known));
  return byEntropy(waiting, { predict: (item) => Object.values(classifier.classify(item).probabilities) });
}

/** Asks until the candidates run out or the person quits, and returns all the answers. */
export function runSession(session: Session, console: Console): LabelledItem[] {
  const answers = new Map(session.answers.map((answer) => [keyOf(answer), answer]));
  const past: CorpusItem[] = [...session.answers];
  // The items that "back" has stepped over, the next on top. Their answers stand until they are replaced.
  const revisited: CorpusItem[] = [];
  let waiting = session.candidates.filter((item) => !answers.has(keyOf(item)));
  let orderedAt = -Infinity;
  for (;;) {
    if (answers.size >= orderedAt + session.batch) {
      waiting = ordered(waiting, [...answers.values()], session);
      orderedAt = answers.size;
    }
    const item = revisited.pop() ?? waiting.shift();
    if (!item) break;
    const earlier = answers.get(keyOf(item));
    console.say(
      `\n${item.id ?? "Item"} (${answers.size} labelled, ${waiting.length} to come${earlier ? `; now ${earlier.label}` : ""})`,
    );
    const result = interview(item, session.classifier.classify(item), console);
    if (result === "quit") break;
    if (result === "back") {
      if (past.length === 0) console.say("This is the first item.");
      revisited.push(item, ...past.splice(-1));
      continue;
    }
    past.push(item);
    if (result !== "skip") session.save([...answers.set(keyOf(item), result).values()]);
  }
  return [...answers.values()];
}
