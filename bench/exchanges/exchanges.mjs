// Reads the exchanges. Under a [Class] heading, each is some M: and U: lines, the last of them the fragment, and then:
//
//   => ACTS ; QUD ; FACTS
//
// ACTS   the whole of the likeliest a_u. "*" stands for anything, and "+" for a space.
// QUD    for each M: line since the user last spoke, whether its issue is still "open" or is "closed".
// FACTS  propositions that must be believed, and slots as name=value, name=either|or, name= (empty) or name=value@0.75.
//        Every slot that is not named must stay as it was. Today is Friday 1 March 2019.
import { readFileSync } from "node:fs";

export const SETS = ["development", "practice", "held-out", "unusual"];
export const DOMAINS = ["flights", "table-booking"];

function readExchange(lines, label, domain) {
  const [acts, qud, facts] = lines
    .at(-1)
    .replace(/^=>/, "")
    .split(";")
    .map((part) => (part.match(/\S+/g) ?? []).map((item) => item.replace(/\+/g, " ")));
  const turns = lines.slice(0, -1).map((line) => ({ [line[0] === "M" ? "system" : "user"]: line.slice(3) }));
  return { domain, label, context: turns.slice(0, -1), fragment: turns.at(-1).user, acts, qud, facts };
}

export function readExchanges(domain, set = "development") {
  const text = readFileSync(new URL(`${set}/${domain}.txt`, import.meta.url), "utf8");
  return [...text.matchAll(/^\[(\w+)\]\n([^[]*)/gm)].flatMap(([, label, section]) =>
    section
      .trim()
      .split("\n\n")
      .map((block) => readExchange(block.split("\n"), label, domain)),
  );
}
