import { fileURLToPath } from "node:url";
import { Caller, MOST_TURNS, plain, TODAY } from "./caller.mjs";

export const domainFile = (task) => fileURLToPath(new URL(`../real/${task}.xml`, import.meta.url));

const isRight = {
  enrol: (dialogue, call) =>
    ["postcode", "name", "birthday"].every((id) => plain(dialogue.best(`slot(${id})`)) === plain(call[id])),
  identify: (dialogue, call) => dialogue.best("slot(caller)") === call.caller,
};

/** One call. It is `unfinished` if the system gives up, or asks for a fourth attempt that was never recorded. */
export async function simulate(domain, task, call, { topOnly = false } = {}) {
  const dialogue = await domain.start({ seed: 1, today: TODAY });
  const caller = new Caller(call);
  const log = [];
  for (let turns = 0; ; turns++) {
    const words = dialogue.last.said.join(" ");
    log.push(`M: ${words}`);
    const isDone = /You are enrolled|I have found your record/.test(words);
    if (isDone) return { outcome: isRight[task](dialogue, call) ? "right" : "wrong", turns, log };
    const heard = turns === MOST_TURNS || /put you through/.test(words) ? undefined : caller.reply(words);
    if (heard === undefined) return { outcome: "unfinished", turns, log };
    log.push(`U: ${JSON.stringify(heard)}`);
    await dialogue.send({ user: topOnly && Array.isArray(heard) ? heard[0] : heard });
  }
}
