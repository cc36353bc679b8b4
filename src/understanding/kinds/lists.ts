import { fail, type Span } from "../../base/diagnostic.ts";
import { tidy } from "../../base/text.ts";
import { Phrases } from "./phrases.ts";

export interface Mention {
  readonly kind: string;
  readonly value: string;
}

/** Reads each kind's list: `Value: synonym, synonym; Value`. A value is its own synonym. */
export function readLists(lists: Iterable<readonly [kind: string, entries: string, span?: Span]>): Phrases<Mention> {
  const phrases = new Phrases<Mention>();
  for (const [kind, entries, span] of lists) {
    for (const entry of entries.split(/[;\n]/).map(tidy).filter(Boolean)) {
      const [, name, synonyms] = /^(.*?)(?::(?!\d)(.*))?$/.exec(entry) ?? [];
      const value = tidy(name);
      if (!value || /[,()[\]{}]/.test(value)) {
        const problem = value ? "has a comma or a bracket in its value" : "has no value";
        const hint = "Write entries as `Value: synonym, synonym; Value`.";
        fail("bad-list", `The entry "${entry}" of the list kind.${kind} ${problem}.`, span, hint);
      }
      for (const phrase of [value, ...(synonyms?.split(",") ?? [])]) phrases.add(tidy(phrase), { kind, value });
    }
  }
  return phrases;
}
