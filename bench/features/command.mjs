// Times each feature as a whole process of the command. A time for each turn or item leaves out the start-up.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { timed } from "./timing.mjs";

export async function benchCommand({ folder, turns, wizard, talk }) {
  const run = (args, input) =>
    timed(() =>
      execFileSync(process.execPath, [resolve("dist/cli.cjs"), ...args], {
        cwd: folder,
        input,
        stdio: "pipe",
        maxBuffer: 1 << 30,
      }),
    );
  const shop = ["-d", "shop.xml"];
  const load = await run(["replay", "empty.jsonl", ...shop]);
  const each = async (count, args, input, start = load) => Math.max(0, (await run(args, input)) - start) / count;
  const requests = turns.map((turn) => `${JSON.stringify(turn)}\n`).join("");
  const classify = (file) => ["nsu", "classify", file, "--json"];
  return {
    load,
    check: await run(["check", "shop.xml"]),
    turn: await each(turns.length, ["replay", "turns.jsonl", "--json", ...shop]),
    "turn, for people": await each(turns.length, ["replay", "turns.jsonl", ...shop]),
    "turn, chat --json": await each(turns.length, ["chat", "--json", ...shop], requests),
    "turn, explained": await each(turns.length, ["replay", "turns.jsonl", "--explain", ...shop]),
    "test, each": await each(turns.length, ["test", "shop.test.txt"]),
    "learn, a turn": await each(wizard.length, ["learn", "wizard.jsonl", ...shop]),
    "simulate, a turn": await each(wizard.length, [
      "simulate",
      "customer.xml",
      "--turns",
      String(wizard.length),
      ...shop,
    ]),
    "classify, each": await each(talk.length, classify("talk.jsonl"), undefined, await run(classify("empty.jsonl"))),
    train: await run(["nsu", "train", "items.jsonl", "-o", "model.json"]),
  };
}
