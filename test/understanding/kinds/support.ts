import { parseDay } from "../../../src/understanding/kinds/calendar.ts";
import { readLists } from "../../../src/understanding/kinds/lists.ts";
import { markMentions } from "../../../src/understanding/kinds/mentions.ts";

/** A Friday. */
export const situation = { today: parseDay("2019-03-01"), dayStarts: 7, lists: readLists([]) };

export const mark = (utterance, changes = {}) => markMentions(utterance, { ...situation, ...changes });

/** Lines of `utterance => marked`. */
export const cases = (table) =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" => "));
