// Times a turn of the bundled domain, classifier included, on n-best input. See docs/figures.md.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Rng } from "../src/base/rng.ts";
import { readMishearings } from "./traveller/mishearings.mjs";
import { Recogniser } from "./traveller/recogniser.mjs";
import { Traveller } from "./traveller/traveller.mjs";
import { drawTrip, TODAY } from "./traveller/trips.mjs";

// The built package, which is what users run.
const { loadDomainFile } = await import(pathToFileURL(join("dist", "node.js")).href);
const [WARM_UPS, BOOKINGS, LONG, TURNS, RUNS] = [100, 50, 4, 210, 3];
const MISHEARINGS = readMishearings("train");
const OPENING = "What are your travel plans?";

/** Books one trip, or else goes on for TURNS turns while each traveller changes the trip that the last one booked. */
async function timeTurns(domain, seed, long) {
  const rng = Rng.seeded(seed);
  const dialogue = await domain.start({ seed, today: TODAY });
  let traveller = new Traveller(drawTrip(rng), rng);
  const recogniser = new Recogniser(MISHEARINGS, rng);
  const times = [];
  while (times.length < TURNS) {
    let parts = traveller.answer(dialogue.last.said.join(" "));
    if (!parts) {
      if (!long) break;
      traveller = new Traveller(drawTrip(rng), rng);
      parts = traveller.answer(OPENING);
    }
    const turn = { user: recogniser.recognise(parts).hypotheses };
    const start = performance.now();
    await dialogue.send(turn);
    times.push(performance.now() - start);
  }
  return times;
}

/** The domain is loaded afresh, so that it has never seen the dialogues that are timed. */
async function run() {
  const domain = await loadDomainFile(join("domains", "flights", "flights.xml"));
  const dialogues = [];
  for (let i = 0; i < WARM_UPS + BOOKINGS + LONG; i++) {
    dialogues.push(await timeTurns(domain, i + 1, i >= WARM_UPS + BOOKINGS));
  }
  return dialogues.slice(WARM_UPS);
}

const runs = [];
for (let i = 0; i < RUNS; i++) runs.push(await run());
// The runs are alike turn for turn, so the least time of each turn leaves out what else the machine did.
const least = runs[0].map((times, i) => times.map((_, turn) => Math.min(...runs.map((each) => each[i][turn]))));

const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;
const rounded = (time) => Number(time.toFixed(2));
const bookings = (dialogues) => dialogues.slice(0, BOOKINGS).flat();
const stretch = (from, to) => (dialogues) => dialogues.slice(BOOKINGS).flatMap((times) => times.slice(from - 1, to));

function summary(within) {
  const sorted = within(least).sort((a, b) => a - b);
  return {
    "mean ms": rounded(mean(sorted)),
    median: rounded(sorted[sorted.length >> 1]),
    "95th percentile": rounded(sorted[Math.floor(0.95 * sorted.length)]),
    "mean of the quickest run": rounded(Math.min(...runs.map((each) => mean(within(each))))),
  };
}
console.table({
  bookings: summary(bookings),
  "long dialogues, turns 11-50": summary(stretch(11, 50)),
  "long dialogues, turns 171-210": summary(stretch(171, 210)),
});
