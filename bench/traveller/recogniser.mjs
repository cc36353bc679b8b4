// A speech recogniser's errors. An utterance is a list of plain words and { slot, value } parts.
import { JUNK, RIGHT } from "./mishearings.mjs";
import { AIRLINES, CLASSES, HOURS, PLACE_GROUPS, sayValue } from "./trips.mjs";

/** The calls have no yes or no. Here they are lost as often as a date is misheard, and never reversed. */
const POLAR_JUNK = { yes: ["guess", "yet", "chess"], no: ["know", "now", "note"] };
const JUNK_WORDS = ["bust in", "then the", "salvage", "lemon", "on it", "poem"];
/** Hypotheses with the same values differ in some other word. */
const FILLERS = ["", "um ", "uh ", "er ", "erm "];

function nearbyDates(value) {
  const [month, day] = value.split("-");
  const days = [-10, -2, -1, 1, 2, 10].map((step) => Number(day) + step).filter((near) => near >= 1 && near <= 30);
  return days.map((near) => `${month}-${String(near).padStart(2, "0")}`);
}

function rivalsOf(slot, value) {
  if (slot === "polar") return [...POLAR_JUNK[value]];
  if (slot === "time") return HOURS.filter((hour) => hour !== value.hour).map((hour) => ({ ...value, hour }));
  const pool = slot.endsWith("_date")
    ? nearbyDates(value)
    : ({ passengers: [1, 2, 3, 4, 5, 6], airline: AIRLINES, seating_class: CLASSES }[slot] ??
      PLACE_GROUPS.find((group) => group.includes(value)));
  return pool.filter((other) => other !== value);
}

/**
 * Each value takes on the fate of one recorded answer: the nth time that it is said, its hypotheses are right, wrong or
 * junk just as those of the nth attempt were. So a mishearing tends to come again. Lists are ranked, with no scores.
 */
export class Recogniser {
  #fates = new Map();

  constructor(mishearings, rng) {
    this.mishearings = mishearings;
    this.rng = rng;
  }

  #hear({ slot, value }) {
    const key = JSON.stringify([slot, value]);
    if (!this.#fates.has(key) || slot === "polar") {
      const isNumber = /_date$|^(?:time|passengers|polar)$/.test(slot);
      const attempts = this.rng.pick(this.mishearings[isNumber ? "numbers" : "words"]);
      this.#fates.set(key, { attempts, said: 0, rivals: this.rng.shuffle(rivalsOf(slot, value)) });
    }
    const fate = this.#fates.get(key);
    return fate.attempts[fate.said++ % fate.attempts.length].map((symbol) => {
      if (symbol === JUNK) return this.rng.pick(slot === "polar" ? fate.rivals : JUNK_WORDS);
      return sayValue(slot, symbol === RIGHT ? value : fate.rivals[(symbol - 1) % fate.rivals.length]);
    });
  }

  /** What was said, and the hypotheses, best first. An utterance without values is heard as it was said. */
  recognise(parts) {
    const sentence = (words) => words.join(" ").replaceAll(" ,", ",");
    const said = sentence(parts.map((part) => (typeof part === "string" ? part : sayValue(part.slot, part.value))));
    const lists = parts.map((part) => (typeof part === "string" ? [part] : this.#hear(part)));
    if (lists.some((list) => list.length === 0)) return { said, hypotheses: [""] };
    const length = Math.max(...lists.map((list) => list.length));
    const texts = Array.from({ length }, (_, rank) => sentence(lists.map((list) => list[rank] ?? list[0])));
    const hypotheses = texts.map(
      (text, rank) => FILLERS[texts.slice(0, rank).filter((each) => each === text).length] + text,
    );
    return { said, hypotheses };
  }
}
