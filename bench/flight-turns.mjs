// Times a turn of the bundled domain, classifier included, on 3-best input. docs/flights.md has the method.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Rng } from "../src/base/rng.ts";
import { recognise } from "./traveller/recogniser.mjs";
import { Traveller } from "./traveller/traveller.mjs";
import { drawTrip, TODAY } from "./traveller/trips.mjs";

// The built package, which is what users run.
const { loadDomainFile } = await import(pathToFileURL(join("dist", "node.js")).href);
const [TURNS, WARM_UPS, DIALOGUES, RUNS] = [210, 10, 10, 5];
const OPENING = "What are your travel plans?";

/** One long dialogue, in which each traveller changes the trip that the last one booked. */
async function timeTurns(domain, seed) {
  const rng = Rng.seeded(seed);
  const dialogue = await domain.start({ seed, today: TODAY });
  let traveller = new Traveller(drawTrip(rng), rng);
  const times = [];
  while (times.length < TURNS) {
    let parts = traveller.answer(dialogue.last.said.join(" "));
    if (!parts) {
      traveller = new Traveller(drawTrip(rng), rng);
      parts = traveller.answer(OPENING);
    }
    const turn = { user: recognise(parts, rng).hypotheses };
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
  for (let seed = 1; seed <= WARM_UPS + DIALOGUES; seed++) dialogues.push(await timeTurns(domain, seed));
  return dialogues.slice(WARM_UPS);
}

const runs = [];
for (let i = 0; i < RUNS; i++) runs.push(await run());
// The runs are alike turn for turn, so the least time of each turn leaves out what else the machine did.
const least = runs[0].map((times, i) => times.map((_, turn) => Math.min(...runs.map((each) => each[i][turn]))));

const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;
const rounded = (time) => Number(time.toFixed(2));
function summary(from, to) {
  const within = (dialogues) => dialogues.flatMap((times) => times.slice(from - 1, to));
  const sorted = within(least).sort((a, b) => a - b);
  return {
    "mean ms": rounded(mean(sorted)),
    median: rounded(sorted[sorted.length >> 1]),
    "95th percentile": rounded(sorted[Math.floor(0.95 * sorted.length)]),
    "mean of the quickest run": rounded(Math.min(...runs.map((each) => mean(within(each))))),
  };
}
console.table({ "all turns": summary(1, TURNS), "turns 11-30": summary(11, 30), "turns 191-210": summary(191, 210) });
