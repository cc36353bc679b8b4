// Times declared assistants at their usual size and at ten times that, through the command and the API.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadDomain } from "probdial";
import { dice, range } from "./inputs.mjs";
import { timed } from "./timing.mjs";

const TURNS = 300;
const SYLLABLES = "ba de fi go ku la me ni po ru sa te vi wo zu".split(" ");

/** Makes up a new word at each call. */
function wordsFrom(below) {
  const made = new Set();
  const syllable = () => SYLLABLES[below(SYLLABLES.length)];
  return () => {
    let word;
    do word = range(4).map(syllable).join("");
    while (made.has(word));
    made.add(word);
    return word;
  };
}

const question = (id, kind, ask) => `<question id="${id}" kind="${kind}"><ask>${ask}</ask></question>`;

/** Each gives a domain, and a maker of dialogues with it. */
const ASSISTANTS = {
  tasks(count, below) {
    const goods = range(count).map(wordsFrom(below));
    const requests = (good) =>
      ["I need a", "get me a"].flatMap((verb) =>
        ["", "new ", "cheap ", "big ", "small "].map((kind) => `${verb} ${kind}${good}`),
      );
    const task = (good) =>
      `<task id="${good}">${requests(good)
        .map((text) => `<example>${text}</example>`)
        .join("")}
        ${question("day", "date", "For which day?")}${question("count", "number", "How many?")}</task>`;
    return {
      xml: `<domain>${goods.map(task).join("")}</domain>`,
      dialogue: () => [`can I have a ${goods[below(count)]}`, `May ${1 + below(28)}`, `${2 + below(9)} please`, "yes"],
    };
  },
  questions(count, below) {
    const kinds = [
      ["number", "How many", () => `${2 + below(90)}`],
      ["date", "On which day is the", () => `June ${1 + below(28)}`],
      ["yes-no", "Do you have a", () => (below(2) ? "yes" : "no")],
      ["time", "At what time is the", () => `${1 + below(11)} pm`],
    ];
    const asked = range(count)
      .map(wordsFrom(below))
      .map((id, i) => [id, ...kinds[i % kinds.length]]);
    return {
      xml: `<domain><task id="form">${asked.map(([id, kind, ask]) => question(id, kind, `${ask} ${id}?`)).join("")}</task></domain>`,
      dialogue: () => [...asked.map(([, , , answer]) => answer()), "yes"],
    };
  },
  "list values"(count, below) {
    const word = wordsFrom(below);
    const values = range(count).map((i) => (i % 2 ? word() : `${word()} ${word()}`));
    const some = () => values[below(values.length)];
    return {
      xml: `<domain><settings><kind.stop>${values.join("; ")}</kind.stop></settings><task id="ride">
        ${question("from", "stop", "From where?")}${question("to", "stop", "Where to?")}</task></domain>`,
      dialogue: () => [`from ${some()}`, `I am going to ${some()}`, `no, to ${some().slice(0, -1)}`, "yes"],
    };
  },
  "questions in German"(count, below) {
    const asked = range(count).map(wordsFrom(below));
    const ask = (id, i) =>
      i % 2 ? question(id, "date", `An welchem Tag ist ${id}?`) : question(id, "number", `Wie viele ${id}?`);
    return {
      xml: `<domain language="de"><task id="form">${asked.map(ask).join("")}</task></domain>`,
      dialogue: () => [...asked.map((_, i) => (i % 2 ? `am ${1 + below(28)}. Juni` : `${2 + below(90)}`)), "ja"],
    };
  },
};

const SIZES = { tasks: 15, questions: 20, "list values": 1000, "questions in German": 20 };

async function measure(folder, { xml, dialogue }) {
  const turns = [];
  while (turns.length < TURNS) turns.push(...dialogue().map((user) => ({ user })), { restart: true });
  const [domainFile, turnsFile] = [join(folder, "assistant.xml"), join(folder, "turns.jsonl")];
  writeFileSync(domainFile, xml);
  const replay = (some) => {
    writeFileSync(turnsFile, some.map((turn) => `${JSON.stringify(turn)}\n`).join(""));
    const args = ["dist/cli.cjs", "replay", turnsFile, "--domain", domainFile, "--json", "--show", "a_m"];
    return timed(() => execFileSync(process.execPath, args, { stdio: "pipe", maxBuffer: 1 << 30 }));
  };
  const load = await replay([]);
  const running = await (await loadDomain(xml)).start();
  const sendAll = async () => {
    for (const turn of turns) await running.send(turn);
  };
  return {
    "load, command": load,
    "turn, command": ((await replay(turns)) - load) / turns.length,
    "load, API": await timed(() => loadDomain(xml)),
    // Once only, since a second pass would find every turn in the caches.
    "turn, API": (await timed(sendAll, 1)) / turns.length,
  };
}

export async function benchAssistants(folder, seed) {
  const rows = {};
  for (const [name, make] of Object.entries(ASSISTANTS)) {
    for (const size of [SIZES[name], 10 * SIZES[name]])
      rows[`${size} ${name}`] = await measure(folder, make(size, dice(seed)));
  }
  return rows;
}
