import type { Label, Reading } from "../labels.ts";

/** How many utterances back an antecedent is looked for. */
export const WINDOW = 4;

export interface Utterance {
  readonly speaker: string;
  readonly text: string;
  /** The pitch rose at the end. It counts as a question mark. False says that it is known not to have risen. */
  readonly rising?: boolean;
}

/** An utterance with those before it, oldest first. */
export interface Item extends Utterance {
  readonly context: readonly Utterance[];
}

/** An item as a line of a corpus file holds it. */
export interface CorpusItem extends Item {
  readonly id?: string | number;
  /** Items of one group stay in one fold of a cross-validation. */
  readonly group?: string;
  readonly label?: Label;
  /** The distance back: 1 is the last utterance of the context, 0 one before the context. */
  readonly antecedent?: number;
  readonly reading?: Reading;
  readonly unsure?: boolean;
}

export interface LabelledItem extends CorpusItem {
  readonly label: Label;
}

/** The item's `group`, or else its id up to the last colon. Meetings ES2002a to ES2002d are one series. */
export function groupOf({ group, id }: CorpusItem): string | undefined {
  return group ?? /^(.*):[^:]*$/s.exec(String(id))?.[1].replace(/(?<=\d)[a-z]$/, "");
}

/** What makes two lines, in two files, the same item: the id with the words, or without an id the context too. */
export function keyOf({ id, speaker, text, context }: CorpusItem): string {
  return JSON.stringify([speaker, text, id ?? context]);
}

/** Each utterance of a dialogue, with the ones before it as its context. */
export function* itemsOf<T extends Utterance>(dialogue: Iterable<T>): Generator<T & Item> {
  let context: readonly Utterance[] = [];
  for (const utterance of dialogue) {
    yield { ...utterance, context };
    const { speaker, text, rising } = utterance;
    context = [...context.slice(1 - WINDOW), rising === undefined ? { speaker, text } : { speaker, text, rising }];
  }
}
