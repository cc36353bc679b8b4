import { join } from "node:path";
import { loadDomainFile } from "../../src/node/load.ts";
import { root, scratch } from "../support.ts";

export const FLIGHTS = join(root, "domains", "flights", "flights.xml");
export const TABLES = join(root, "domains", "table-booking", "table-booking.xml");
const TODAY = "2019-03-01";

const loaded = new Map();

export function domainAt(path) {
  if (!loaded.has(path)) loaded.set(path, loadDomainFile(path));
  return loaded.get(path);
}

export const domainOf = (xml, options) => loadDomainFile(join(scratch({ "domain.xml": xml }), "domain.xml"), options);

function moveOf(word) {
  const [, sign, name, value] = /^([+~!]?)([\w-]+)(?:=(.*))?$/.exec(word);
  if (sign === "+") return { type: "start", task: name };
  if (sign === "~") return { type: "request", what: name };
  if (value === undefined) return sign ? { type: "change", question: name } : { type: name };
  return { type: sign ? "refuse" : "answer", question: name, value };
}

/**
 * Reads moves as they are spelt out, so that a test is about the rules alone: "+book, day=2019-03-05", "!day=…" for a
 * refusal, "~help" for a request, and "yes@0.6 | no@0.3" for rival readings.
 */
export const scripted = {
  understand: (hypotheses) =>
    hypotheses.map(({ text }) =>
      text.split(" | ").map((reading) => {
        const [moves, probability = 1] = reading.split("@");
        return {
          moves: moves === "-" ? [] : moves.split(/, (?=[+~!a-z])/).map(moveOf),
          probability: Number(probability),
        };
      }),
    ),
};

/** "M: …" is a recorded system turn, "U: …" a user turn, and an object an n-best list. */
export function turnOf(line) {
  if (typeof line !== "string")
    return { user: Object.entries(line).map(([text, probability]) => ({ text, probability })) };
  return line.startsWith("M:") ? { system: line.slice(3) } : { user: line.slice(3) };
}

/** Replays a recording, with the planner silent. */
export async function replay(domain, lines) {
  const dialogue = await (await domain).start({ today: TODAY, planner: false });
  for (const line of lines) await dialogue.send(turnOf(line));
  return dialogue;
}

/** Talks to the policy. `said` has the system's words at the start and after each turn. */
export async function chat(domain, utterances, today = TODAY) {
  const dialogue = await (await domain).start({ today, seed: 1 });
  const said = [dialogue.last.said.join(" ")];
  for (const utterance of utterances) {
    const turn = typeof utterance === "string" ? { user: utterance } : turnOf(utterance);
    said.push((await dialogue.send(turn)).said.join(" "));
  }
  return { dialogue, said };
}

/** The value that has more than half the probability, if there is one. */
export function best(dialogue, name) {
  const [top] = dialogue.marginal(name);
  return top?.probability > 0.5 ? top.value : undefined;
}

export const chance = (dialogue, name, value) =>
  dialogue.marginal(name).find((each) => each.value === value)?.probability ?? 0;

/** The members of a printed set, sorted. */
export const members = (printed = "[]") =>
  printed
    .replace(/^\[|\]$/g, "")
    .split(/, (?![^(]*\))/)
    .filter(Boolean)
    .sort();
