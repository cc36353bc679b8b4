import { fail } from "../../base/diagnostic.ts";
import { tidy } from "../../base/text.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { XmlElement } from "../../language/syntax/xml.ts";
import type { Language } from "../language.ts";
import type { Kind } from "./kind.ts";
import { type Entry, extended, listKind } from "./list-kind.ts";

const LIST_PREFIX = "kind.";

export const isList = ({ name }: XmlElement): boolean => name.startsWith(LIST_PREFIX);

/** `Value: synonym, synonym; Value`. */
function entriesOf({ name, text, span }: XmlElement): Entry[] {
  const entries = text.split(/[;\n]/).map(tidy).filter(Boolean);
  return entries.map((entry) => {
    const [, written, synonyms] = /^(.*?)(?::(?!\d)(.*))?$/.exec(entry) ?? [];
    const value = tidy(written);
    if (value && !/[,()[\]{}]/.test(value)) return { value, synonyms: synonyms?.split(",").map(tidy) ?? [] };
    const problem = value ? "has a comma or a bracket in its value" : "has no value";
    const hint = "Write entries as `Value: synonym, synonym; Value`.";
    return fail("bad-list", `The entry "${entry}" of the list ${name} ${problem}.`, span, hint);
  });
}

function readDayStarts({ elements }: Settings): number | undefined {
  const element = elements.findLast(({ name }) => name === "day-starts");
  if (!element) return undefined;
  if (/^(?:0?\d|1[0-2])$/.test(element.text)) return Number(element.text);
  return fail("bad-setting", "<day-starts> must be a whole hour from 0 to 12.", element.span);
}

/** A domain's kinds by name: its language's, its host's, which replace those, and its own lists, with the entries `entriesFromFiles` for them. */
export function kindsOf(
  language: Language,
  settings: Settings,
  hostKinds: Readonly<Record<string, Kind>> = {},
  entriesFromFiles?: ReadonlyMap<XmlElement, readonly Entry[]>,
): Map<string, Kind> {
  const kinds = new Map([...language.kinds, ...Object.entries(hostKinds)]);
  const dayStarts = readDayStarts(settings);
  const time = kinds.get("time");
  if (time && dayStarts !== undefined) {
    kinds.set("time", {
      say: (value, situation) => time.say(value, situation),
      find: (text, situation) => time.find(text, { ...situation, dayStarts }),
    });
  }
  const lists = settings.elements.filter(isList);
  for (const name of new Set(lists.map((list) => list.name))) {
    const entries = lists
      .filter((list) => list.name === name)
      .flatMap((list) => [...(entriesFromFiles?.get(list) ?? []), ...entriesOf(list)]);
    const [list, ready] = [listKind(entries, language), kinds.get(name.slice(LIST_PREFIX.length))];
    kinds.set(name.slice(LIST_PREFIX.length), ready ? extended(ready, list) : list);
  }
  return kinds;
}
