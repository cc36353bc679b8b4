import { fail } from "../../base/diagnostic.ts";
import { remembered } from "../../base/remembered.ts";
import {
  membersOf,
  NONE,
  numberValue,
  readValue,
  setValue,
  textValue,
  utteranceValue,
  type Value,
} from "../../base/value.ts";
import type { DomainFunction, FunctionContext } from "../../language/rules/functions.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { type Day, formatDay, parseDay, readDay } from "../../understanding/kinds/calendar.ts";
import * as convert from "../../understanding/kinds/convert.ts";
import { readLists } from "../../understanding/kinds/lists.ts";
import { markMentions, mentionsIn, type Situation } from "../../understanding/kinds/mentions.ts";
import * as say from "../../understanding/kinds/say.ts";

type Declared = Pick<Situation, "lists" | "dayStarts">;

const LIST_PREFIX = "kind.";
const DAY_STARTS = 7;

function readDayStarts({ elements }: Settings): number {
  const element = elements.findLast(({ name }) => name === "day-starts");
  if (!element) return DAY_STARTS;
  if (/^(?:0?\d|1[0-2])$/.test(element.text)) return Number(element.text);
  return fail("bad-setting", "<day-starts> must be a whole hour from 0 to 12.", element.span);
}

const declaredIn = remembered((settings: Settings): Declared => {
  const lists = settings.elements
    .filter(({ name }) => name.startsWith(LIST_PREFIX))
    .map(({ name, text, span }) => [name.slice(LIST_PREFIX.length), text, span] as const);
  return { lists: readLists(lists), dayStarts: readDayStarts(settings) };
});

function dayIn(date: Value | undefined, context: FunctionContext): Day | undefined {
  return date && readDay(date.text, parseDay(context.today));
}

function situationOf(context: FunctionContext, topic: Value | undefined): Situation {
  const { lists, dayStarts } = declaredIn(context.settings);
  return { lists, dayStarts, today: parseDay(context.today), topic: dayIn(topic, context) };
}

export const mentions: DomainFunction = {
  pure: true,
  call: ([utterance = NONE, topic], context) =>
    utterance === NONE ? NONE : textValue(markMentions(utterance.text, situationOf(context, topic))),
};

export const terms: DomainFunction = {
  pure: true,
  call: ([marked = NONE]) => setValue(mentionsIn(marked.text).map(({ kind, value }) => textValue(`${kind}(${value})`))),
};

export const asKind: DomainFunction = {
  pure: true,
  call([kind = NONE, term = NONE, topic], context) {
    const value = convert.asKind(kind.text, term.text, situationOf(context, topic));
    return value === undefined ? NONE : utteranceValue(value);
  },
};

export const inWords: DomainFunction = {
  pure: true,
  call: ([kind = NONE, value = NONE]) => (value === NONE ? NONE : textValue(say.inWords(kind.text, value.text))),
};

export const shiftDate: DomainFunction = {
  pure: true,
  call([date, days], context) {
    const day = dayIn(date, context);
    if (day === undefined || days?.kind !== "number" || Math.abs(days.number) > 1e6) return NONE;
    return readValue(formatDay(day + Math.round(days.number)));
  },
};

export const daysUntil: DomainFunction = {
  pure: true,
  call([date], context) {
    const day = dayIn(date, context);
    return day === undefined ? NONE : numberValue(day - parseDay(context.today));
  },
};

const phrasesIn = remembered((list: Value) => membersOf(list).map(({ folded }) => ` ${folded} `));

/** The words without any of the phrases at either end. None if nothing is left. */
export const trimWords: DomainFunction = {
  pure: true,
  call([words = NONE, ...lists]) {
    const padded = ` ${words.folded} `;
    const listed = lists.flatMap((list) => phrasesIn(list).filter((phrase) => padded.includes(phrase)));
    let [start, end] = [0, padded.length];
    while (end - start > 1) {
      const first = listed.find((phrase) => padded.startsWith(phrase, start));
      const last = first ?? listed.find((phrase) => padded.endsWith(phrase, end));
      if (!last) break;
      if (first) start += first.length - 1;
      else end -= last.length - 1;
    }
    return words === NONE || end - start <= 1 ? NONE : textValue(words.text.slice(start, end - 2));
  },
};
