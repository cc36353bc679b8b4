// Loads a domain, sends it uncertain input, queries the state, and goes on from a snapshot.
// Usage: node examples/script.mjs
import { fileURLToPath } from "node:url";
import { loadDomainFile } from "probdial/node";

const domain = await loadDomainFile(fileURLToPath(new URL("../domains/examples/confirmation.xml", import.meta.url)));
const dialogue = await domain.start({ seed: 1 });
console.log(...dialogue.last.said);

const { said, decisions } = await dialogue.send({ user: { tea: 0.6, coffee: 0.4 } });
for (const { value, probability } of dialogue.marginal("drink"))
  console.log(`  P(${value}) = ${probability.toFixed(2)}`);
const [{ actions, utility }] = decisions[0].candidates;
console.log(`  U(${actions.a_m}) = ${utility.toFixed(2)}`);
console.log(...said);

// A snapshot is plain JSON. Each dialogue that is restored from it goes its own way.
const saved = JSON.stringify(dialogue.snapshot());
for (const user of ["yes", "no"]) {
  const copy = await domain.restore(saved);
  copy.on("say", (words) => console.log(`${user}: ${words}`));
  await copy.send({ user });
}
