// The turns that are hardest for the engine, through the built API.
import { bundled, loadDomain, loadDomainFile } from "probdial/node";
import { dice, effect, model, range, rule, test } from "./inputs.mjs";
import { elapsed, median, timed } from "./timing.mjs";

const CITIES = "Denver Boston Austin Seattle Chicago Miami Dallas Reno Tulsa Phoenix Omaha Fresno".split(" ");

/** A set of all the objects that are red, where each may or may not be. */
async function gathering(objects) {
  const colour = (i) =>
    `<variable id="colour(o${i})"><value prob="0.6">red</value><value prob="0.4">blue</value></variable>`;
  const gather = rule(
    test("u_u", "all {C}") + test("colour({O})", "{C}"),
    effect("", "found", "{O}", 'exclusive="false"'),
  );
  const domain = await loadDomain(
    `<domain><initialstate>${range(objects).map(colour).join("")}</initialstate>${model("u_u", gather)}</domain>`,
  );
  const dialogue = await domain.start();
  const ms = await timed(() => dialogue.send({ user: { "all red": 0.7, "all blue": 0.3 } }), 21);
  return { ms, approximate: dialogue.last.approximate };
}

/** A caller who keeps changing the trip, so that the dialogue never ends, heard as 3-best lists. */
function restless(below) {
  const wordings = [
    () => `I want to fly to ${CITIES[below(CITIES.length)]}`,
    () => `from ${CITIES[below(CITIES.length)]}`,
    () => `March ${1 + below(28)}`,
    () => ["yes", "no", "yeah", "nope"][below(4)],
    () => `no, to ${CITIES[below(CITIES.length)]}`,
    () => `before ${1 + below(11)} pm`,
  ];
  const [say, best] = [wordings[below(wordings.length)], 0.5 + below(45) / 100];
  return { user: [best, 0.6 * (1 - best), 0.3 * (1 - best)].map((probability) => ({ text: say(), probability })) };
}

async function flights(seed) {
  const domain = await loadDomainFile(bundled("domains", "flights", "flights.xml"));
  const below = dice(seed);
  const [early, late] = [[], []];
  for (const run of range(25)) {
    const dialogue = await domain.start({ today: "2027-03-01" });
    for (const turn of range(210)) {
      const input = restless(below);
      const ms = await elapsed(() => dialogue.send(input));
      // The first dialogues only warm up.
      if (run >= 5 && turn >= 10 && turn < 30) early.push(ms);
      if (run >= 5 && turn >= 190) late.push(ms);
    }
  }
  const mean = (times) => times.reduce((sum, ms) => sum + ms) / times.length;
  return [early, late].map((times) => ({ ms: mean(times), median: median(times) }));
}

export async function benchEngine(seed) {
  const [early, late] = await flights(seed);
  return {
    "bundled domain, 3-best, turns 11 to 30": early,
    "bundled domain, 3-best, turns 191 to 210": late,
    "a set from 10 uncertain objects": await gathering(10),
    "a set from 100 uncertain objects": await gathering(100),
  };
}
