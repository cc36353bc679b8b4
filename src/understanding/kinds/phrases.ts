import { type Found, type Speech, tokenise } from "./tokens.ts";

interface Node<T> {
  value?: T;
  next?: Map<string, Node<T>>;
}

const POSSESSIVE = /['’]s$/;
const PLAIN = /^[A-Za-z ]+$/;

/** Finds the longest known phrase at a place in an utterance, in time that does not grow with their number. */
export class Phrases<T> {
  private readonly root: Node<T> = {};

  /** The first meaning given to a phrase stays. */
  add(phrase: string, value: T): void {
    const words = PLAIN.test(phrase) ? phrase.toLowerCase().split(/ +/) : tokenise(phrase).map(({ word }) => word);
    let node = this.root;
    for (const word of words) {
      node.next ??= new Map();
      const child = node.next.get(word) ?? {};
      node.next.set(word, child);
      node = child;
    }
    node.value ??= value;
  }

  read(speech: Speech, start: number): Found<T> | undefined {
    let found: Found<T> | undefined;
    let node: Node<T> | undefined = this.root;
    for (let at = start; node?.next && at < speech.tokens.length; at++) {
      const { word, spelling, gap } = speech.tokens[at];
      // "No, problem solved" is not "no problem", but the stop in "St. Louis" ends nothing.
      if (at > start && speech.pausesBefore(at) && !(gap[0] === "." && isAbbreviation(speech, at - 1))) break;
      const stem: string = word.length < spelling.length && POSSESSIVE.test(spelling) ? word.slice(0, -1) : word;
      node = node.next.get(word) ?? node.next.get(stem);
      if (node?.value !== undefined) found = { value: node.value, end: at + 1 };
    }
    return found;
  }
}

export function isAbbreviation(speech: Speech, at: number): boolean {
  return /^(?:[a-z]|ste?|ft|mt)$/.test(speech.word(at));
}
