import {
  chained,
  either,
  type Guess,
  likeliest,
  mentionsOf,
  type Outcome,
  type Parsed,
  type Resolved,
  written,
} from "../grammar/phrase.ts";
import type { Edge } from "../grammar/site.ts";
import type { Mention, Situation } from "../kind.ts";
import { type Clock, DAY, type DayPart, firstFrom, HALF_DAY, modulo, readTime, writeTime } from "./times.ts";

const DAY_STARTS = 7;
/** A word such as "dinner" tells the half of the day for a time that is at most so many words from it. */
const HINT_REACH = 12;

function startingAt(start: number, { minutes }: Clock, probability: number): Outcome {
  const first = firstFrom(start, minutes);
  return either(first, probability, (first + HALF_DAY) % DAY);
}

/** How likely an hour from 7 to 18 is, against the one twelve hours later. */
function daytimeProbability(hour: number): number {
  if (hour < 9) return 0.55;
  if (hour < 12) return 0.75;
  return hour < 18 ? 0.97 : 0.9;
}

/** The prior for a.m. or p.m. "At eight" is a toss-up, unless the domain says when its day starts. */
function priorFor(clock: Clock, dayStarts: number | undefined): Outcome {
  if (dayStarts !== undefined) return startingAt(dayStarts * 60, clock, 0.95);
  if (clock.isLiteral) return startingAt(60, clock, clock.minutes < DAY_STARTS * 60 ? 0.6 : 0.85);
  const hour = firstFrom(DAY_STARTS * 60, clock.minutes) / 60;
  return startingAt(DAY_STARTS * 60, clock, daytimeProbability(hour));
}

/** The part of the day that each word lies nearest to, and how likely that is to be about it. */
function hintsOf(parsed: Parsed): (Guess<DayPart> | undefined)[] {
  const parts: Guess<DayPart>[] = [];
  const edges = parsed.edges<DayPart>("hint");
  for (let reach = edges.length > 0 ? HINT_REACH : 0; reach > 0; reach--) {
    for (const { start, end, meaning } of edges) {
      const hint = [meaning, reach <= 4 ? 0.97 : 0.85] as const;
      parts[Math.max(0, start - reach)] = hint;
      parts[end - 1 + reach] = hint;
    }
  }
  return parts;
}

/** Each time is the topic of the next, and the two ends of a range share what either says of the half of the day. */
export function findTimes(parsed: Parsed, situation: Situation): Mention[] {
  const maximal = parsed.maximal<Clock>("time");
  if (maximal.length === 0) return [];
  const hints = hintsOf(parsed);
  // "Morning" is no vague time where it explains a clock time.
  const isExplained = maximal.some(({ meaning }) => !meaning.problem && meaning.standing !== "bare");
  const edges = isExplained ? maximal.filter(({ meaning }) => meaning.form !== "day-part") : maximal;
  const linkOf = (left?: Edge<Clock>, right?: Edge<Clock>) => {
    const link = left && right && parsed.link(left, right);
    return link === "part" ? undefined : link;
  };
  let topic = readTime(situation.topic)?.minutes;

  const resolve = (edge: Edge<Clock>, i: number): Outcome => {
    const clock = edge.meaning;
    if (clock.problem) return clock.problem;
    if (clock.isFromTopic) return topic === undefined ? "vague" : [[topic + clock.minutes, 1]];
    if (!clock.isAmbiguous) return [[clock.minutes, 1]];
    const [after, next] = [linkOf(edge, edges[i + 1]), edges[i + 1]?.meaning];
    if (after && !next.isAmbiguous && !next.problem && !next.isFromTopic) {
      return startingAt(next.minutes - (after === "range" ? HALF_DAY : HALF_DAY / 2), clock, 0.97);
    }
    if (topic !== undefined && linkOf(edges[i - 1], edge) === "range") return startingAt(topic + 1, clock, 0.97);
    const hint = hints[edge.start];
    if (hint) return startingAt(hint[0] * 60, clock, hint[1]);
    if (clock.isPadded) return either(modulo(clock.minutes, DAY), 0.95, modulo(clock.minutes + HALF_DAY, DAY));
    const prior = priorFor(clock, situation.dayStarts);
    if (topic === undefined) return prior;
    // A new time is seldom far from the one that it replaces.
    const near = firstFrom(topic - HALF_DAY / 2, clock.minutes);
    const odds = modulo(near - topic + 180, DAY) <= 360 ? 20 : 1;
    const weighed = chained(prior, (minutes) => [[minutes, minutes === near ? odds : 1]]);
    const total = typeof weighed === "string" ? 1 : weighed.reduce((sum, [, weight]) => sum + weight, 0);
    return chained(weighed, (minutes) => [[minutes, 1 / total]]);
  };

  const resolved = edges.map((edge, i): Resolved => {
    const outcome = resolve(edge, i);
    const isSure = (other: Edge<Clock>) => other.meaning.standing !== "bare" || edge.meaning.standing !== "bare";
    const [before, after] = [linkOf(edges[i - 1], edge), linkOf(edge, edges[i + 1])];
    const starts = after && isSure(edges[i + 1]) ? after : undefined;
    const ends = before && isSure(edges[i - 1]) ? before : undefined;
    if (edge.meaning.standing !== "bare" || after) topic = likeliest(outcome) ?? topic;
    const cued = edge.meaning.standing === "bare" && (starts || ends) ? "cued-hour" : undefined;
    const form = starts === "range" ? "range-start" : ends === "range" ? "range-end" : cued;
    return { edge, form, outcome: written(outcome, (minutes) => writeTime(minutes, edge.meaning.bound)) };
  });
  return mentionsOf(parsed.speech, resolved);
}
