// A value is its text, in lower case and with a set's members sorted, so that equal values are equal strings.
import { splitOutside } from "./patterns.ts";

export const NONE = "None";

export const isSet = (value) => /^\[.*\]$/.test(value);
export const isNumber = (value) => /^-?\d+(\.\d+)?$/.test(value);

export const membersOf = (value) =>
  isSet(value)
    ? splitOutside(value.slice(1, -1), ",")
        .map((member) => member.trim())
        .filter((member) => member !== "")
    : [value];

export const setOf = (members) => `[${[...new Set(members.flatMap(membersOf))].sort().join(", ")}]`;

export function read(written) {
  const text = (written ?? NONE).trim().toLowerCase();
  if (text === "" || text === "none") return NONE;
  return isSet(text) ? setOf([text]) : text;
}

/** Without repeats, comparing by content. */
export const distinct = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** Every way to take one item from each list. */
export const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Adds up the weights of equal items in a list of `[item, weight]`. */
export function merged(weighted) {
  const totals = new Map();
  for (const [item, weight] of weighted) {
    const key = JSON.stringify(item);
    if (weight > 0) totals.set(key, [item, weight + (totals.get(key)?.[1] ?? 0)]);
  }
  return [...totals.values()];
}

export const sortedKeys = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
