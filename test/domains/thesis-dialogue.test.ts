// The dialogue of Dragone (2015), section 4.5.2: class, act, QUD and facts at each of its 13 turns.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shared, sharedTest } from "../support.ts";
import { best, domainAt, FLIGHTS, members, replay, turnOf } from "./support.ts";

/** What each turn should give. `adds` are the facts that it brings. */
function expected({ from, to, date, bound, time, airline, returns, final }) {
  const [origin, destination] = [`city(C1,${from})`, `city(C2,${to})`];
  const trip = [origin, destination, `date(D1,2019-${date})`];
  const hour = [`${bound}(T1,T2)`, `time(T2,${time})`];
  const asks = (q, fec = []) => ({ act: `Ask(${q})`, q, fec });
  const polar = (yes, name, args) => {
    const p = yes ? `${name}(${args})` : `Neg(${name})(${args})`;
    return { nsu: yes ? "AffAns" : "Reject", act: `Assert(${p})`, adds: [p] };
  };
  const plans = "travelPlans(C1,C2,D1)";
  return [
    asks("travelPlans(X1,X2,X3)"),
    { nsu: "NoNsu", act: `Assert(${plans})`, fec: trip, adds: [plans, ...trip] },
    asks("departTime(X1)"),
    { nsu: "ShortAns", act: "Assert(departTime(T1))", fec: hour, adds: ["departTime(T1)", ...hour] },
    asks("havePreferredAirline(user)"),
    polar(airline, "havePreferredAirline", "user"),
    asks(plans, trip),
    { nsu: "AffAns", act: `Assert(${plans})`, fec: trip },
    asks("return(C2,C1)", [origin, destination]),
    polar(returns, "return", "C2,C1"),
    asks("finalDest(C2)", [destination]),
    polar(final, "finalDest", "C2"),
    { act: "Hold()" },
  ];
}

async function check(lines, trip) {
  const turns = expected(trip);
  expect(lines).toHaveLength(turns.length);
  const dialogue = await replay(domainAt(FLIGHTS), []);
  const facts = [];
  for (const [i, { nsu, act, q, fec, adds = [] }] of turns.entries()) {
    await dialogue.send(turnOf(lines[i]));
    facts.push(...adds);
    const at = (name) => best(dialogue, name);
    expect(at(nsu ? "a_u" : "a_m"), lines[i]).toBe(act);
    if (nsu) expect(at("nsu_u"), lines[i]).toBe(nsu);
    if (fec) expect(members(at(nsu ? "new-fec" : "qud[1].fec")), lines[i]).toEqual(fec.toSorted());
    expect([at("qud[1].q"), at("qud[2].q"), at("max-qud")], lines[i]).toEqual([q, undefined, q ? "1" : "0"]);
    expect(members(at("facts")), lines[i]).toEqual(facts.toSorted());
  }
}

sharedTest("COMMUNICATOR 1693:04", async () => {
  const lines = readFileSync(shared("flights", "communicator-1693-04.txt"), "utf8").trim().split("\n");
  const trip = { from: "Columbus", to: "Phoenix", date: "10-05", bound: "before", time: "18:00" };
  await check(lines, { ...trip, airline: false, returns: false, final: true });
});

test.each([
  {
    says: ["Reno Nevada", "Salt Lake City Utah", "December 23rd", "After 9:30 a.m.", "Yes.", "Yeah.", "No."],
    trip: { from: "Reno", to: "Salt Lake City", date: "12-23", bound: "after", time: "09:30" },
    answers: { airline: true, returns: true, final: false },
  },
  {
    says: ["Port Zorbia", "Quillan", "April first", "Before noon.", "Nope.", "Yes, please.", "Yep."],
    trip: { from: "Port Zorbia", to: "Quillan", date: "04-01", bound: "before", time: "12:00" },
    answers: { airline: false, returns: true, final: true },
  },
])("the same course from $trip.from to $trip.to", async ({ says, trip, answers }) => {
  const [from, to, day, hour, airline, returns, final] = says;
  const lines = [
    "M: What are your travel plans?",
    `U: I want to go from ${from} to ${to} on ${day}.`,
    `M: What time do you want to leave ${trip.from}?`,
    `U: ${hour}`,
    "M: Do you have a preferred airline?",
    `U: ${airline}`,
    `M: I have you going from ${from} to ${to} on ${day}. Is that correct?`,
    "U: Yes.",
    `M: Will you return to ${trip.from} from ${trip.to}?`,
    `U: ${returns}`,
    `M: Is ${trip.to} your final destination?`,
    `U: ${final}`,
    "M: Hold on while I check availability.",
  ];
  await check(lines, { ...trip, ...answers });
});
