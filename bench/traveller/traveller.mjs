// A traveller who reads only the system's words and answers in fragments. They overlook some mistakes, may change their
// mind, hedge and digress. The rates are guesses, and were fixed before any policy was run against them.
import { listen } from "./listen.mjs";
import { changed } from "./trips.mjs";

const YES = { slot: "polar", value: "yes" };
const NO = { slot: "polar", value: "no" };

/** The words round a value that say which slot it is for. */
const FRAMES = {
  origin: ["from"],
  destination: ["to"],
  departure_date: ["leaving on"],
  return_date: ["returning on"],
  passengers: ["for", "people"],
  seating_class: ["in", "class"],
  airline: ["on"],
  time: [],
};
const WITHOUT = { return_date: "one way", airline: "any airline", time: "any time" };

/** The chance of missing a wrong value: when it alone is checked, in a read-back, and when it is said in passing. */
const OVERLOOKS = { check: 0.1, correct: 0.3, passing: 0.5 };
/** The share of travellers who change one answer, and the chances of a hedge and of a digression in each turn. */
const [FICKLE, HEDGES, DIGRESSES] = [0.25, 0.15, 0.08];
const HEDGED = [
  ["I think", ""],
  ["", "I think"],
  ["probably", ""],
  ["let's say", ""],
  ["", "I suppose"],
];
const DIGRESSIONS = [
  "hang on a second",
  "do they serve a meal on board?",
  "sorry, my dog is barking",
  "what is the weather like in Chicago?",
  "my sister flew last June and she loved it",
  "can I bring two bags?",
];

export class Traveller {
  /** The slot that a bare "Boston?" or "March 9th?" would be about. */
  #recent = { place: "destination", date: "departure_date" };
  #complaints = [];
  #turns = 0;
  #change;
  /** The last words that asked something, which still stand after "Take your time". */
  #question = "";
  /** The system has no flight at the wanted time, so any will do. */
  #resigned = false;
  /** Whether the last flight offered leaves at a time that suits. */
  timeSuits = true;

  constructor(trip, rng) {
    this.trip = trip;
    this.rng = rng;
    const slot = rng.pick(["destination", "departure_date", "passengers"]);
    const change = { slot, value: changed(trip, slot, rng), after: 3 + rng.below(4) };
    this.#change = rng.uniform() < FICKLE ? change : undefined;
  }

  /** The parts of the answer, or undefined once the flight is booked. */
  answer(words) {
    if (listen(words).booked) return undefined;
    if (words.includes("?")) this.#question = words;
    if (++this.#turns === this.#change?.after) {
      this.trip = { ...this.trip, [this.#change.slot]: this.#change.value };
      return ["actually", ",", "make that", ...this.#framed(this.#change.slot)];
    }
    if (this.rng.uniform() < DIGRESSES) return [this.rng.pick(DIGRESSIONS)];
    const parts = this.#respond(this.#question);
    if (parts[0] === NO || this.rng.uniform() >= HEDGES) return parts;
    const [before, after] = this.rng.pick(HEDGED);
    return [before, ...parts, after].filter(Boolean);
  }

  #respond(words) {
    const { unavailable, asks, claims } = listen(words);
    this.#resigned ||= unavailable;
    const takeoff = claims.find(({ slot }) => slot === "takeoff");
    if (takeoff) this.timeSuits = this.#suits(takeoff.value);
    if (asks === "change" && this.#complaints.length > 0) return this.#restate(this.#complaints);
    const overlooks = OVERLOOKS[asks] ?? OVERLOOKS.passing;
    const wrong = this.#wrongSlots(claims, asks).filter(() => this.rng.uniform() >= overlooks);
    this.#complaints = wrong;
    if (wrong.length === 0) return this.#reply(asks, claims);
    // One time in four, a plain check gets a plain no.
    const curt = (asks === "check" || asks === "correct") && this.rng.below(4) === 0;
    if (curt) return [NO];
    return [NO, ",", ...(asks === "check" && claims.length === 1 ? this.#short(wrong[0]) : this.#restate(wrong))];
  }

  #suits(hour) {
    const { time } = this.trip;
    return !time || this.#resigned || (time.side === "before" ? hour <= time.hour : hour >= time.hour);
  }

  #wrongSlots(claims, asks) {
    const { trip } = this;
    const wrong = claims.flatMap(({ slot: named, value }) => {
      const slot = this.#recent[named] ?? named;
      if (slot === "takeoff") return this.#suits(value) ? [] : ["time"];
      if (slot === "airline" && !trip.airline) return [];
      return JSON.stringify(value) === JSON.stringify(trip[slot]) ? [] : [slot];
    });
    if (asks === "correct" && claims.length > 2) {
      const wishes = ["return_date", "airline"].filter((slot) => trip[slot]);
      if (trip.seating_class !== "economy") wishes.push("seating_class");
      wrong.push(...wishes.filter((wish) => !claims.some(({ slot }) => slot === wish)));
    }
    return [...new Set(wrong)];
  }

  #reply(asks, claims) {
    const { trip } = this;
    switch (asks) {
      case "plans":
        return this.#open();
      case "has-airline":
        return trip.airline
          ? this.rng.pick([[YES], [YES, ",", this.#value("airline")], [this.#value("airline")]])
          : [NO];
      case "returns":
        return [trip.return_date ? YES : NO];
      case "check":
        return claims.length > 0 ? [YES] : ["what?"];
      case "final":
      case "correct":
      case "book":
        return [YES];
      case "change":
        return ["nothing"];
      case undefined:
        return ["okay"];
      default:
        return this.#short(asks);
    }
  }

  #open() {
    const slots = this.rng.pick([["destination"], ["origin", "destination"], ["destination", "departure_date"]]);
    const wishes = this.trip.seating_class === "economy" ? [] : this.#framed("seating_class");
    return [...slots.flatMap((slot) => this.#framed(slot)), ...wishes];
  }

  #value(slot) {
    if (slot === "origin" || slot === "destination") this.#recent.place = slot;
    if (slot.endsWith("_date")) this.#recent.date = slot;
    return this.trip[slot] === undefined ? WITHOUT[slot] : { slot, value: this.trip[slot] };
  }

  /** Mostly the bare value. */
  #short(slot) {
    return this.rng.below(4) === 0 ? this.#framed(slot) : [this.#value(slot)];
  }

  #framed(slot) {
    const value = this.#value(slot);
    if (typeof value === "string") return [value];
    const [before, after] = FRAMES[slot];
    return [before, value, after === "people" && value.value === 1 ? "person" : after].filter(Boolean);
  }

  /** At most two corrections in one breath. */
  #restate(slots) {
    return slots.slice(0, 2).flatMap((slot, i) => [...(i > 0 ? [","] : []), ...this.#framed(slot)]);
  }
}
