import type { Language } from "../language.ts";
import type { Speech } from "../text/speech.ts";
import { forRecentTexts } from "../text/tokens.ts";
import type { Kind, Mention } from "./kind.ts";
import { type Entry, type Hit, ListIndex } from "./lists/list-index.ts";
import { mentionOf } from "./mention.ts";

export type { Entry };

export interface ListKind extends Kind {
  readonly values: readonly string[];
}

/** The closest matches of one span share its probability. */
function rivalsOf(hits: readonly Hit[], speech: Speech, start: number): Mention[] {
  const best = hits.reduce((a, b) => (b.probability > a.probability ? b : a));
  const values = new Set(hits.filter(({ likeness }) => likeness === best.likeness).flatMap((hit) => hit.values));
  return [...values].map((value) =>
    mentionOf(speech, start, best.end, value, best.probability / values.size, best.likeness),
  );
}

/** A phrase that lies inside a longer one of the same list is not offered. */
function longestIn(speech: Speech, index: ListIndex): Mention[] {
  const mentions: Mention[] = [];
  const hits: Hit[] = [];
  for (let start = 0, covered = 0; start < speech.length; start++) {
    index.collect(speech, start, hits);
    if (hits.length === 0) continue;
    const end = hits.reduce((longest, hit) => Math.max(longest, hit.end), 0);
    const longest = hits.splice(0).filter((hit) => hit.end === end);
    if (end > covered) for (const rival of rivalsOf(longest, speech, start)) mentions.push(rival);
    covered = Math.max(covered, end);
  }
  return mentions;
}

export function listKind(entries: readonly (string | Entry)[], language: Language): ListKind {
  const full = entries.map((entry) => (typeof entry === "string" ? { value: entry, synonyms: [] } : entry));
  let index: ListIndex | undefined;
  const find = forRecentTexts((text): readonly Mention[] => {
    index ??= new ListIndex(full, language);
    return longestIn(language.speechOf(text), index);
  });
  return { values: [...new Set(full.map(({ value }) => value))], say: (value) => value, find };
}

/** A ready kind with a domain's own entries, which win where both find something. */
export function extended(kind: Kind, list: ListKind): Kind {
  return {
    say: (value, situation) => kind.say(value, situation),
    find(text, situation) {
      const listed = list.find(text, situation);
      const isTaken = new Uint8Array(listed.length > 0 ? text.length : 0);
      for (const { start, end, form } of listed) if (form === "listed") isTaken.fill(1, start, end);
      const others = kind.find(text, situation).filter(({ start, end }) => !(isTaken[start] && isTaken[end - 1]));
      return [...listed, ...others];
    },
  };
}
