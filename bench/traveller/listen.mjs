// How a traveller understands the system: by its words alone, with none of the system's code.
import { AIRLINES, CLASSES, COUNTS, MONTHS, PLACES } from "./trips.mjs";

const any = (words) => `(${words.join("|")})`;
const PLACE = new RegExp(`(?:\\b(from|to|leave|leaving) )?\\b${any(PLACES)}\\b( your (?:final )?destination)?`, "gi");
const DATE = new RegExp(`(?:\\b(return\\w*|back|leav\\w+|depart\\w*) (?:on )?)?${any(MONTHS)} (\\d+)`, "gi");
const PARTY = new RegExp(`\\b(\\d+|${COUNTS.join("|")}) (?:passenger|people|person|travell?er|ticket)`, "i");
const AIRLINE = new RegExp(`\\b${any(AIRLINES)}\\b`);
const CLASS = new RegExp(`\\b${any(CLASSES)}(?: class|(?<=economy))`, "i");
const CLOCK = /(?:\b(before|after) )?(?:(\d+)(?::(\d\d))? ([ap])\.?m|\bnoon)/i;

/** The first pattern that fits the last sentence says what is asked. */
const QUESTIONS = [
  ["change", /what .*(change|wrong)/i],
  ["plans", /travel plans|how can i help/i],
  ["origin", /(where|wh\w+ city).*(from|leav|depart)/i],
  ["destination", /where|wh\w+ city/i],
  ["time", /what time/i],
  ["return_date", /(when|wh\w+ (day|date)).*(return|back)/i],
  ["departure_date", /when|wh\w+ (day|date)/i],
  ["passengers", /how many/i],
  ["airline", /wh\w+ airline/i],
  ["seating_class", /wh\w+ class/i],
  ["has-airline", /prefer.* airline/i],
  ["returns", /(will you|do you want to) (return|come back)|round trip\?/i],
  ["final", /final destination/i],
  ["book", /book/i],
  ["correct", /(correct|right)\?/i],
];

function placesIn(text) {
  const homeward = /\b(return|back) (to|from)\b/i.test(text);
  return [...text.matchAll(PLACE)].map(([, cue, value, goal]) => {
    if (!cue) return { slot: goal ? "destination" : "place", value };
    return { slot: (cue.toLowerCase() === "to") !== homeward ? "destination" : "origin", value };
  });
}

function datesIn(text) {
  return [...text.matchAll(DATE)].map(([, cue, month, day]) => {
    const value = [MONTHS.indexOf(month) + 1, day].map((part) => String(part).padStart(2, "0")).join("-");
    const outward = cue || /\bfrom\b/i.test(text);
    return { slot: /^(ret|back)/i.test(cue ?? "") ? "return_date" : outward ? "departure_date" : "date", value };
  });
}

function timeIn(text) {
  const match = CLOCK.exec(text);
  if (!match) return [];
  const [, side, hours = 12, minutes = 0, half = "p"] = match;
  const hour = (hours % 12) + (half.toLowerCase() === "p" ? 12 : 0) + minutes / 60;
  return [side ? { slot: "time", value: { side: side.toLowerCase(), hour } } : { slot: "takeoff", value: hour }];
}

/** What the system's turn says of the trip. A bare place or date has the slot "place" or "date". */
function claimsIn(text) {
  const claim = (slot, value) => (value === undefined ? [] : [{ slot, value }]);
  const party = PARTY.exec(text)?.[1].toLowerCase();
  return [
    ...placesIn(text),
    ...datesIn(text),
    ...(/one.way/i.test(text) ? [{ slot: "return_date", value: undefined }] : []),
    ...claim("passengers", party && (Number(party) || COUNTS.indexOf(party))),
    ...claim("airline", AIRLINE.exec(text)?.[1]),
    ...claim("seating_class", CLASS.exec(text)?.[1].toLowerCase()),
    ...timeIn(text),
  ];
}

export function listen(text) {
  const sentences = text.split(/(?<=[.?!])\s+(?=[A-Z])/);
  const last = sentences.at(-1);
  // "There is nothing on Monday" claims nothing about the trip.
  const isRefusal = (sentence) => /\b(no flights?|nothing)\b/i.test(sentence);
  return {
    booked: /\bis booked\b/i.test(text),
    unavailable: sentences.some(isRefusal),
    asks: last.endsWith("?") ? (QUESTIONS.find(([, pattern]) => pattern.test(last))?.[0] ?? "check") : undefined,
    claims: claimsIn(sentences.filter((sentence) => !isRefusal(sentence)).join(" ")),
  };
}
