import { memoised } from "../../base/memoised.ts";
import { readValue, utteranceValue } from "../../base/read-value.ts";
import { membersOf, NONE, numberValue, setValue, textValue, type Value } from "../../base/value.ts";
import type { DomainFunction, FunctionContext } from "../../language/rules/functions.ts";
import { type Day, isWritable, readDay, writeDay } from "../../understanding/kinds/calendar/days.ts";
import { readTime } from "../../understanding/kinds/clock/times.ts";
import type { Situation } from "../../understanding/kinds/kind.ts";
import * as marking from "../../understanding/kinds/marking.ts";
import { lexisOf } from "../lexis.ts";

function situationOf({ settings, today }: FunctionContext, topic?: Value): Situation {
  return { today, language: lexisOf(settings).language.tag, topic: topic === NONE ? undefined : topic?.text };
}

export const mentions: DomainFunction = {
  pure: true,
  call([utterance = NONE, topic], context) {
    if (utterance === NONE) return NONE;
    return textValue(marking.markMentions(utterance.text, lexisOf(context.settings), situationOf(context, topic)));
  },
};

export const terms: DomainFunction = {
  pure: true,
  call: ([marked = NONE]) =>
    setValue(marking.termsIn(marked.text).map(({ kind, value }) => textValue(`${kind}(${value})`))),
};

export const asKind: DomainFunction = {
  pure: true,
  call([kind = NONE, term = NONE, topic], context) {
    if (term === NONE) return NONE;
    const value = marking.asKind(kind.text, term.text, lexisOf(context.settings), situationOf(context, topic));
    return value === undefined ? NONE : utteranceValue(value);
  },
};

export const inWords: DomainFunction = {
  pure: true,
  call([kind = NONE, value = NONE], context) {
    if (value === NONE) return NONE;
    return textValue(
      lexisOf(context.settings).kinds.get(kind.text)?.say(value.text, situationOf(context)) ?? value.text,
    );
  },
};

export const shiftDate: DomainFunction = {
  pure: true,
  call([date, days]) {
    const day = readDay(date?.text);
    if (day === undefined || days?.kind !== "number") return NONE;
    const shifted = day + Math.round(days.number);
    return isWritable(shifted) ? readValue(writeDay(shifted)) : NONE;
  },
};

export const daysUntil: DomainFunction = {
  pure: true,
  call([date], { today }) {
    const day = readDay(date?.text);
    return day === undefined ? NONE : numberValue(day - (readDay(today) as Day));
  },
};

export const minutesOf: DomainFunction = {
  pure: true,
  call([time = NONE]) {
    const found = readTime(time.text);
    return found ? numberValue(found.minutes) : NONE;
  },
};

const phrasesIn = memoised((list: Value) => membersOf(list).map(({ folded }) => ` ${folded} `));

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
