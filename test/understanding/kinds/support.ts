import { expect, test } from "vitest";
import { listKind } from "../../../src/understanding/kinds/list-kind.ts";
import { markMentions } from "../../../src/understanding/kinds/marking.ts";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";

export const english = await loadLanguage("en-US");

/** A Friday. */
export const situation = { today: "2019-03-01", language: "en-US" };

export const lexis = { language: english, kinds: english.kinds };

export const mark = (utterance, changes = {}) => markMentions(utterance, lexis, { ...situation, ...changes });

export const list = (...entries) => listKind(entries, english);

/** Lines of `utterance => result`. */
export const cases = (table) =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" => "));

/** The likeliest reading of each stretch, or its problem, parted by commas. "none" if nothing was found. */
export function best(kind, text, changes = {}) {
  const mentions = kind.find(text, { ...situation, ...changes });
  const beats = (other, mention) =>
    other.start < mention.end && mention.start < other.end && other.probability > mention.probability;
  const kept = mentions.filter((mention) => !mentions.some((other) => beats(other, mention)));
  return kept.map(({ value, problem }) => value ?? problem).join(", ") || "none";
}

/** Makes a test of each line of a corpus. Utterances that mean the same are parted by " | ". */
export function corpus(name, changes, table, language = english) {
  const rows = cases(table).flatMap(([texts, result]) => texts.split(" | ").map((text) => [text, result]));
  test.each(rows)(`${name}: %s`, (text, result) => expect(best(language.kinds.get(name), text, changes)).toBe(result));
}
