// Runs one case, and prints what was said or why it was refused. Any other error ends the process.
import { loadDomain } from "../../src/api/load.ts";
import { InputError } from "../../src/base/diagnostic.ts";
import { ANSWERED, REFUSED } from "./cases.ts";

const [, make] = { ...REFUSED, ...ANSWERED }[process.argv[2]];
const { xml, resolve, inference, turns = [] } = make();
try {
  const dialogue = await (await loadDomain(xml, { resolve })).start({ inference });
  for (const turn of turns) await dialogue.send(turn);
  console.log(JSON.stringify({ said: dialogue.last.said }));
} catch (cause) {
  if (!(cause instanceof InputError)) throw cause;
  const [{ code, message }] = cause.diagnostics;
  console.log(JSON.stringify({ code, message }));
}
