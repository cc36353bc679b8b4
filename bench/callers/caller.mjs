// A recorded caller, who knows the system only by its words.
import { readFileSync } from "node:fs";

export const TODAY = "2022-01-01";
export const MOST_TURNS = 20;

export function readCalls(part) {
  const text = readFileSync(new URL(`../../../shared/real/callers/${part}.jsonl`, import.meta.url), "utf8");
  return text.trim().split("\n").map(JSON.parse);
}

export const plain = (text = "") => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const TOPICS = { postcode: /postcode/i, birthday: /birth/i, name: /name/i };

export class Caller {
  #used = { postcode: new Set(), name: new Set(), birthday: new Set() };

  constructor(call) {
    this.call = call;
    const birthday = new Date(call.birthday).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
    this.truths = { postcode: plain(call.postcode), name: plain(call.name), birthday: plain(birthday) };
  }

  /** What the recogniser gave for the reply. Undefined once the recording has nothing more for that question. */
  reply(words) {
    const checked = /Did you say (.*?)(?:, spelt .*)?\?$/.exec(words)?.[1];
    if (checked) return Object.values(this.truths).includes(plain(checked)) ? "yes" : "no";
    const readBack = /I have (.*)\. Is that right\?$/.exec(words)?.[1];
    if (readBack) return this.#judge(readBack);
    const last = words.split(/(?<=[.?])\s+(?=[A-Z])/).at(-1);
    const question = Object.keys(TOPICS).find((id) => TOPICS[id].test(last));
    return question ? this.#attempt(question, /spell/i.test(last)) : "pardon?";
  }

  #judge(readBack) {
    const items = readBack.split("; ").map((item) => item.split(": "));
    const [wrong] = items.find(([, value]) => !Object.values(this.truths).includes(plain(value))) ?? [];
    return wrong ? `no, the ${wrong} is wrong` : "yes";
  }

  /** The next attempt. A name was spelt at the third, so that one answers a request to spell. */
  #attempt(question, isSpelling) {
    const { turns } = this.call;
    const attempts = turns.flatMap(({ asks }, i) => (asks === question ? [turns[i + 1].user] : []));
    const next = (isSpelling ? [2, 0, 1] : [0, 1, 2]).find((i) => !this.#used[question].has(i));
    this.#used[question].add(next);
    return attempts[next];
  }
}
