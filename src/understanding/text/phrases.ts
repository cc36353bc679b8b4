import type { Speech } from "./speech.ts";
import { plainWord } from "./words.ts";

/** What was found, and the index of the first word after it. */
export interface Found<Value> {
  readonly value: Value;
  readonly end: number;
}

interface Node<Value> {
  value?: Value;
  next?: Map<string, Node<Value>>;
}

/** Finds the longest known phrase at a place in an utterance, in time that does not grow with their number. */
export class Phrases<Value> {
  private readonly root: Node<Value> = {};

  /** Its words are parted by spaces or hyphens. The first meaning given to a phrase stays. */
  add(phrase: string, value: Value): void {
    let node = this.root;
    for (const word of phrase.toLowerCase().split(/[ -]/).map(plainWord)) {
      node.next ??= new Map();
      const child = node.next.get(word) ?? {};
      node.next.set(word, child);
      node = child;
    }
    node.value ??= value;
  }

  read(speech: Speech, start: number): Found<Value> | undefined {
    let found: Found<Value> | undefined;
    let node: Node<Value> | undefined = this.root;
    for (let at = start; node?.next && at < speech.length; at++) {
      if (at > start && speech.pausesBefore(at) && !speech.followsInitial(at)) break;
      node = node.next.get(plainWord(speech.word(at)));
      if (node?.value !== undefined) found = { value: node.value, end: at + 1 };
    }
    return found;
  }
}
