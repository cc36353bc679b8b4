// Model-written chats with the flight domain. The real dialogues have no times, no "any" and no further leg, and a model
// that learnt from them alone would stop reading those.
import { Rng } from "../src/base/rng.ts";

const CITIES = "Oslo Leeds Tulsa Rome Austin Madrid Tampa Lisbon Reno Dublin Memphis Vienna".split(" ");
const MONTHS = ["April", "May", "June", "July", "August", "September", "October"];
const COUNTS = ["one", "two", "three", "four", "five", "six"];
const CLOCKS = ["# pm", "# p.m.", "#:00 pm", "# in the afternoon"];
const ANY_TIME = ["any time", "anytime", "at any time", "time doesn't matter"];
const ANY_AIRLINE = ["any airline", "with any airline", "any airline is fine", "I don't mind which airline"];
const INDIFFERENT = ["any", "doesn't matter", "no preference", "I don't mind", "whatever", "none", "I don't care"];
const ANY_PLACE = ["Anywhere", "Anywhere at all", "Wherever.", "From anywhere.", "Anyplace."];
const WHERE = ["Where are you leaving from?", "Where are you flying to?"];
const ASIDES = [
  "It is cold today.",
  "The line is bad.",
  "My cat is ill.",
  "The food is good.",
  "I like trains.",
  "The view is lovely.",
];

const two = (number) => String(number).padStart(2, "0");
const nth = (day) => `${day}${day > 3 && day < 21 ? "th" : (["st", "nd", "rd"][(day % 10) - 1] ?? "th")}`;
const told = (user, informs) => ({
  user,
  informs: Object.fromEntries(Object.entries(informs).map(([id, value]) => [id, [value]])),
});

/** The words and the answer of each thing that a traveller may say. */
function tripOf(rng) {
  const first = rng.below(CITIES.length);
  const [origin, destination, next, other] = [0, 3, 5, 8].map((step) => CITIES[(first + step) % CITIES.length]);
  const [month, day, hour, count] = [
    rng.below(MONTHS.length),
    1 + rng.below(18),
    1 + rng.below(6),
    rng.below(COUNTS.length),
  ];
  const date = (number) => `2019-${two(month + 4)}-${two(number)}`;
  const [word, side] = rng.pick([
    ["at", ""],
    ["around", ""],
    ["before", "before "],
    ["after", "after "],
    ["no later than", "before "],
  ]);
  const cabin = rng.pick(["Business", "First", "Economy"]);
  const airline = rng.pick(["Delta", "United", "Alaska"]);
  const time = [`${word} ${rng.pick(CLOCKS).replace("#", hour)}`, { departTime: `${side}${hour + 12}:00` }];
  return {
    origin,
    destination,
    next,
    other,
    out: [`${MONTHS[month]} ${nth(day)}`, date(day)],
    later: [rng.pick([`the ${nth(day + 7)}`, `${MONTHS[month]} ${nth(day + 7)}`]), date(day + 7)],
    time: rng.below(3) ? time : [rng.pick(ANY_TIME), { departTime: "any" }],
    airline: rng.below(2)
      ? [`with ${airline}`, { airline: `${airline} Airlines` }]
      : [rng.pick(ANY_AIRLINE), { airline: "any" }],
    party: rng.pick([
      [`for ${COUNTS[count]}`, { passengers: `${count + 1}` }],
      [`for ${count + 1} adults and 2 children`, { passengers: `${count + 3}` }],
      [`${COUNTS[count]} ${cabin.toLowerCase()} class tickets`, { passengers: `${count + 1}`, seating_class: cabin }],
    ]),
  };
}

function* opening(trip, rng) {
  const { origin, destination, other, out } = trip;
  yield { system: "What are your travel plans?" };
  if (rng.below(2)) {
    const extras = [trip.time, trip.party, trip.airline].filter(() => rng.below(2));
    const words = [`from ${origin} to ${destination} on ${out[0]}`, ...extras.map(([said]) => said)].join(
      rng.pick([", ", " "]),
    );
    yield told(
      words,
      Object.assign({ origin, destination, departure_date: out[1] }, ...extras.map(([, informs]) => informs)),
    );
    return;
  }
  const isSlip = rng.below(3) === 0;
  yield told(`to ${isSlip ? other : destination}`, { destination: isSlip ? other : destination });
  if (isSlip) {
    yield { system: rng.pick([`To ${other}?`, "Where are you leaving from?"]) };
    yield told(`${rng.pick(["no,", "wait, no,", "sorry, I meant", "no, make that"])} ${destination}`, { destination });
  }
  if (rng.below(4) === 0)
    yield* [{ system: "Where are you leaving from?" }, told(rng.pick(ANY_PLACE), { origin: "any" })];
  if (rng.below(3) === 0) yield* [{ system: rng.pick(WHERE) }, told(rng.pick(ASIDES), {})];
  yield* [{ system: "Where are you leaving from?" }, told(origin, { origin })];
  yield* [{ system: "What day do you want to leave?" }, told(out[0], { departure_date: out[1] })];
}

function* chat(rng) {
  const trip = tripOf(rng);
  const { origin, destination, next, later } = trip;
  yield* opening(trip, rng);
  if (rng.below(3)) yield { system: `What time do you want to leave ${origin}?` };
  if (rng.below(3) === 0) {
    const [word, id] = rng.pick([
      ["from", "origin"],
      ["to", "destination"],
    ]);
    const lead = rng.pick(["No,", "No", "Sorry,", "Actually,", "Yes,", "Yes, but"]);
    yield told(`${lead} ${word} ${trip.other}.`, { [id]: trip.other });
  }
  yield told(...trip.time);
  yield { system: `Will you return to ${origin} from ${destination}?` };
  if (rng.below(2)) {
    yield* [
      told("yes", { return: "yes" }),
      { system: "What day do you want to return?" },
      told(later[0], { return_date: later[1] }),
    ];
  } else {
    yield* [
      told("no", { return: "no" }),
      { system: `Is ${destination} your final destination?` },
      told("no", { finalDest: "no" }),
    ];
    yield* [{ system: "Where do you fly to next?" }, told(rng.pick([next, `to ${next}`]), { next_stop: next })];
    yield* [
      { system: `What day do you fly on to ${next}?` },
      told(rng.pick([later[0], `on ${later[0]}`]), { next_date: later[1] }),
    ];
  }
  if (rng.below(2)) {
    yield { system: "Do you have a preferred airline?" };
    yield told(
      rng.pick([
        "I haven't got one.",
        "Not one in particular.",
        "No, none.",
        "I don't have one.",
        "I couldn't name one.",
      ]),
      { havePreferredAirline: "no" },
    );
  }
  yield* [{ system: "How many passengers are there?" }, told(...trip.party)];
  if (rng.below(3) === 0)
    yield told(rng.pick(["and one for my son", "plus one more", "and one child"]), { passengers: "1" });
  const asks = rng.pick(["Which airline?", "Do you have a preferred airline?"]);
  if (rng.below(3)) yield* [{ system: asks }, told(rng.pick(INDIFFERENT), { airline: "any" })];
}

export function flightChats(count) {
  const rng = Rng.seeded(1);
  return Array.from({ length: count }, () => [...chat(rng)]);
}
