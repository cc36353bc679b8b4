// Speakers disagree about "next Friday" and its like. The probabilities here are judgements, not measurements.
import { chained, either } from "../grammar/phrase.ts";
import { surely, type When } from "./dates.ts";
import { type Day, type Direction, seekWeekday, weekdayOf } from "./days.ts";

const inWeekOf = (day: Day, weekday: number): Day => day - weekdayOf(day) + weekday;

/** "Friday" is the coming one, or else the one in the week under discussion. */
export function bareWeekday(weekday: number): When {
  const seek = (from: Day, direction: Direction) => seekWeekday(weekday, from, direction);
  return {
    form: "weekday",
    missing: { cycle: "week", seek },
    resolve({ today, topic = today }) {
      const coming = seek(today + 1, 1);
      const discussed = inWeekOf(topic, weekday);
      if (discussed > coming) return either(discussed, 0.8, discussed < topic ? discussed + 7 : coming);
      if (coming < topic) return either(coming, 0.6, seek(topic, 1));
      return either(coming, 0.8, seek(today, 1));
    },
  };
}

export function thisWeekday(weekday: number): When {
  return {
    form: "weekday",
    resolve: ({ today }) => either(seekWeekday(weekday, today, 1), 0.8, seekWeekday(weekday, today + 1, 1)),
  };
}

export function comingWeekday(weekday: number): When {
  return { form: "weekday", resolve: ({ today }) => surely(seekWeekday(weekday, today + 1, 1)) };
}

/** Most speakers mean the Friday of next week, and some the coming one. */
export function nextWeekday(weekday: number): When {
  return {
    form: "next-weekday",
    names: "week",
    resolve({ today }) {
      const [coming, nextWeek] = [seekWeekday(weekday, today + 1, 1), inWeekOf(today + 7, weekday)];
      if (coming < nextWeek) return either(nextWeek, coming - today <= 2 ? 0.8 : 0.6, coming);
      if (coming - today === 7) return surely(coming);
      return either(coming, coming - today <= 2 ? 0.9 : 0.96, coming + 7);
    },
  };
}

/** Most speakers mean the latest Friday, and some that of last week. */
export function lastWeekday(weekday: number): When {
  return {
    form: "past",
    resolve: ({ today }) => either(seekWeekday(weekday, today - 1, -1), 0.55, inWeekOf(today - 7, weekday)),
  };
}

/** "Friday in two weeks": in the week that is two on from this one, or two weeks after the coming Friday. */
export function weekdayInWeeks(weekday: number, weeks: number): When {
  const direction = weeks < 0 ? -1 : 1;
  return {
    form: weeks < 0 ? "past" : "offset",
    resolve: ({ today }) =>
      chained(either(inWeekOf(today, weekday), 0.6, seekWeekday(weekday, today, direction)), (day) =>
        surely(day + 7 * weeks),
      ),
  };
}

/** Most speakers mean the second Friday from now, and some that of the week after next. */
export function weekdayAfterNext(weekday: number): When {
  return {
    form: "offset",
    resolve: ({ today }) => either(seekWeekday(weekday, today + 8, 1), 0.65, inWeekOf(today + 14, weekday)),
  };
}
