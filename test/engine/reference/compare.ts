import { loadDomain } from "../../../src/api/load.ts";
import { Enumerator } from "./enumerator.ts";
import { merged, read, sortedKeys } from "./values.ts";
import { toXml } from "./xml.ts";

const keyOf = (choice) => JSON.stringify(sortedKeys(choice));
const choiceOf = (actions) => Object.fromEntries(Object.entries(actions).map(([name, value]) => [name, read(value)]));

/** Throws unless two lists of `[item, number]` agree. A missing item has the number `absent`. */
function agree(what, actual, expected, tolerance, absent = 0) {
  const [got, wanted] = [actual, expected].map((rows) => new Map(rows.map(([item, p]) => [String(item), p])));
  const close = (key) => Math.abs((got.get(key) ?? absent) - (wanted.get(key) ?? absent)) <= tolerance;
  if ([...got.keys(), ...wanted.keys()].every(close)) return;
  const shown = (rows) => [...rows].sort().map(([key, p]) => `${key}: ${Number(p.toFixed(6))}`);
  throw new Error(`${what}\n  engine:     ${shown(got).join("; ")}\n  enumerator: ${shown(wanted).join("; ")}`);
}

function compareTurn(dialogue, enumerator, tolerance, joints) {
  const { decisions, said } = dialogue.last;
  for (let i = 0; i < Math.max(decisions.length, enumerator.decisions.length); i++) {
    const actual = decisions[i]?.candidates.map(({ actions, utility }) => [keyOf(choiceOf(actions)), utility]);
    const expected = enumerator.decisions[i]?.map(([choice, utility]) => [keyOf(choice), utility]);
    agree(`utilities of decision ${i + 1}`, actual ?? [], expected ?? [], tolerance * 10, Number.NaN);
  }
  agree("said", [[said.map(read), 1]], [[enumerator.said, 1]], 0);
  const names = [...new Set([...dialogue.names(), ...enumerator.names()])];
  for (const group of [...names.map((name) => [name]), joints ? names : []]) {
    const actual = merged(dialogue.joint(group).map(({ values, probability }) => [values.map(read), probability]));
    agree(`P(${group})`, actual, enumerator.joint(group), tolerance);
  }
  for (const name of names) {
    const actual = merged(dialogue.marginal(name).map(({ value, probability }) => [read(value), probability]));
    const expected = enumerator.joint([name]).filter(([[value]]) => value !== "None");
    agree(`marginal of ${name}`, actual, expected, tolerance);
  }
}

export const turnOf = ({ u_u, ...set }) => ({ ...(u_u && { user: u_u }), ...(Object.keys(set).length > 0 && { set }) });

/**
 * Runs the engine and the enumerator side by side, and throws at the first difference. Gives the turns' results.
 * With `forgetful`, links may be forgotten, so only marginals count, and only in the turns that are not approximate.
 */
export async function compare({ domain, turns }, { tolerance = 1e-7, inference = "exact", forgetful = false } = {}) {
  const loaded = await loadDomain(toXml(domain));
  // What another dialogue leaves in the domain's memory must change nothing.
  const other = await loaded.start({ seed: 2 });
  for (const written of turns.toReversed().slice(0, 2)) await other.send(turnOf(written));

  const dialogue = await loaded.start({ inference });
  const enumerator = new Enumerator(domain);
  const results = [];
  for (const [i, written] of [domain.initial ?? {}, ...turns].entries()) {
    if (i > 0) await dialogue.send(turnOf(written));
    // Ties are the seeded generator's to break, so the enumerator follows the engine among the best choices.
    const asEngine = (best, decision) => {
      const chosen = keyOf(choiceOf(dialogue.last.decisions[decision]?.chosen ?? {}));
      return best.find((choice) => keyOf(choice) === chosen) ?? best[0];
    };
    enumerator.send(written, asEngine);
    try {
      if (!forgetful || !dialogue.last.approximate) compareTurn(dialogue, enumerator, tolerance, !forgetful);
    } catch (cause) {
      throw new Error(`${toXml(domain)}\n${JSON.stringify(turns)}\nTurn ${i}: ${cause.message}`);
    }
    results.push(dialogue.last);
  }
  return results;
}
