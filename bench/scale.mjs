// Many dialogues at once, and one very long one, on the built API: npm run bench:scale [-- PART…]
// Each part has a process of its own, so that its peak memory is its own. Exits with 1 if one misses its target.
import { spawnSync } from "node:child_process";
import { setImmediate as nextRequest } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { loadDomain, loadDomainFile } from "probdial/node";

const [DIALOGUES, MOST_MB] = [10_000, 500];
const [TURNS, STRETCH] = [100_000, 10_000];
/** Flat: no later stretch takes more than this many times the time or the memory of the second. */
const MOST_GROWTH = 1.5;

const { random, workloads } = await import("../../shared/bench/workloads.mjs");

const load = ({ path, xml }) => (path ? loadDomainFile(path) : loadDomain(xml));
const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
const peak = () => megabytes(process.resourceUsage().maxRSS * 1024);

function liveHeap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Processor time, which other programs on the machine disturb less than the clock's. */
function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** All dialogues take their turns in step, as on a server, and stop after 3 to 11 of them. */
async function manyOpen(workload, next) {
  const [domain, rng] = [await load(workload), random(1)];
  const before = liveHeap();
  const dialogues = await Promise.all(Array.from({ length: DIALOGUES }, (_, seed) => domain.start({ seed })));
  for (let round = 0; round < 11; round++) {
    for (const dialogue of dialogues.filter((_, i) => round < 3 + (i % 9))) {
      await dialogue.send(next(rng, dialogue));
      await nextRequest();
    }
  }
  const heap = liveHeap();
  const turns = dialogues.reduce((sum, { turn }) => sum + turn, 0);
  const each = Number(((heap - before) / DIALOGUES / 1000).toFixed(1));
  console.table([{ dialogues: DIALOGUES, turns, "heap MB": megabytes(heap), "kB each": each, "peak RSS MB": peak() }]);
  return peak() < MOST_MB;
}

/** `next` gives the next turn. The dialogue is never restarted. */
async function oneLong(workload, next) {
  const dialogue = await (await load(workload)).start();
  const [rng, rows] = [random(1), []];
  while (dialogue.turn < TURNS) {
    const start = microseconds();
    let replies = 0;
    for (let i = 0; i < STRETCH; i++) replies += (await dialogue.send(next(rng, dialogue))).said.length;
    rows.push({
      turns: dialogue.turn,
      replies,
      "µs a turn": Math.round((microseconds() - start) / STRETCH),
      "heap MB": megabytes(liveHeap()),
      "snapshot kB": Math.round(JSON.stringify(dialogue.snapshot()).length / 1000),
      "peak RSS MB": peak(),
    });
  }
  console.table(rows);
  // The first stretch warms up, and the second is the yardstick.
  const isFlat = (column) => rows.slice(2).every((row) => row[column] <= MOST_GROWTH * rows[1][column]);
  return ["µs a turn", "heap MB"].every(isFlat);
}

/** A traveller who answers what is asked, and always wants another ticket. */
function traveller(rng, dialogue) {
  const airport = () => rng.pick(["Oslo", "Bergen", "Trondheim", "Stavanger", "Moss", "Sandefjord"]);
  const date = () => `on ${rng.pick(["March", "May", "June"])} ${1 + rng.below(28)}`;
  const answers = {
    Destination: () => `to ${airport()}`,
    Departure: () => `from ${airport()}`,
    Date: date,
    ReturnDate: date,
    NbTickets: () => `${rng.pick(["two", "three"])} tickets`,
  };
  const action = dialogue.best("a_m") ?? "";
  if (action === "FindOffer") return { set: { a_m: `MakeOffer(${90 + rng.below(300)})` } };
  const answer = (!action.startsWith("Confirm") && answers[dialogue.best("current_step")]) || (() => "yes");
  return rng.heard([answer(), answer()]);
}

const PARTS = {
  open: () => manyOpen(workloads.flights(), traveller),
  capped: () => PARTS.open(),
  flights: () => oneLong(workloads.flights(), traveller),
  slots() {
    const [workload, waiting] = [workloads.slots(32), []];
    return oneLong(workload, (rng) => {
      if (waiting.length === 0) waiting.push(...workload.dialogue(rng));
      return waiting.shift();
    });
  },
};

/** Left alone, V8 lets garbage grow to three times what is alive. `capped` is the same run where memory is short. */
const FLAGS = { capped: ["--max-old-space-size=256"] };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exitCode = 2;
} else if (globalThis.gc && names.length === 1) {
  const met = await PARTS[names[0]]();
  console.log(`${names[0]}: target ${met ? "met" : "MISSED"}\n`);
  process.exitCode = met ? 0 : 1;
} else {
  for (const name of names) {
    const args = ["--expose-gc", ...(FLAGS[name] ?? []), fileURLToPath(import.meta.url), name];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}
