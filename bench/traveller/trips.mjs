// What travellers want, and how they say it. Nothing here comes from the system under test.

export const TODAY = "2019-03-01";

/** A name is misheard as another of its group. Some are in no gazetteer. */
export const PLACE_GROUPS = [
  ["Boston", "Austin", "Houston", "Preston"],
  ["Denver", "Dover", "Vancouver", "Hanover"],
  ["Portland", "Oakland", "Auckland", "Cleveland"],
  ["Dallas", "Dulles", "Paris", "Tallinn"],
  ["San Diego", "Santiago", "San Jose", "San Antonio"],
  ["Newark", "New York", "Norfolk", "New Orleans"],
  ["Nashville", "Asheville", "Knoxville", "Louisville"],
];
export const PLACES = PLACE_GROUPS.flat();
export const AIRLINES = ["Delta", "United", "American", "Southwest", "Alaska"];
export const CLASSES = ["premium economy", "economy", "business", "first"];
export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const COUNTS = ["zero", "one", "two", "three", "four", "five", "six"];
export const HOURS = [10, 11, 13, 14, 15, 16];

/** MM-DD, that many days after TODAY. */
export const dateIn = (days) => new Date(Date.parse(TODAY) + days * 86_400_000).toISOString().slice(5, 10);

/** A slot that is undefined has no preference, except that no return date means one way. */
export function drawTrip(rng) {
  const [origin, destination] = rng.shuffle([...PLACES]);
  const leaves = 3 + rng.below(60);
  const sometimes = (share, value) => (rng.uniform() < share ? value : undefined);
  return {
    origin,
    destination,
    departure_date: dateIn(leaves),
    return_date: sometimes(0.5, dateIn(leaves + 2 + rng.below(13))),
    passengers: 1 + rng.below(4),
    seating_class: sometimes(0.25, rng.pick(["business", "premium economy"])) ?? "economy",
    airline: sometimes(0.5, rng.pick(AIRLINES)),
    time: sometimes(0.5, { side: rng.pick(["before", "after"]), hour: rng.pick(HOURS) }),
  };
}

/** Another value that still makes a possible trip. */
export function changed(trip, slot, rng) {
  if (slot === "passengers") return trip.passengers + 1;
  if (slot === "destination")
    return rng.pick(PLACES.filter((place) => ![trip.origin, trip.destination].includes(place)));
  return dateIn((Date.parse(`${TODAY.slice(0, 5)}${trip[slot]}`) - Date.parse(TODAY)) / 86_400_000 - 1);
}

function sayDate(value) {
  const [month, day] = value.split("-").map(Number);
  const suffix = (day < 10 || day > 20 ? ["th", "st", "nd", "rd"][day % 10] : undefined) ?? "th";
  return `${MONTHS[month - 1]} ${day}${suffix}`;
}

export function sayValue(slot, value) {
  if (slot.endsWith("_date")) return sayDate(value);
  if (slot === "passengers") return COUNTS[value];
  if (slot === "time") return `${value.side} ${value.hour % 12 || 12} ${value.hour < 12 ? "a.m." : "p.m."}`;
  return value;
}
