import { loadDomain } from "../../../src/api/load.ts";
import { Explainer } from "../../../src/authoring/explain/index.ts";

/** A dialogue on the domain after these turns. A string is what the user says. */
export async function explained(xml, turns = [], options = {}) {
  const domain = typeof xml === "string" ? await loadDomain(`<domain>${xml}</domain>`, options) : xml;
  const dialogue = await domain.start({ explain: true, history: 5, today: "2027-03-01", ...options });
  const explainer = new Explainer(domain, dialogue, options);
  for (const turn of turns) await dialogue.send(typeof turn === "string" ? { user: turn } : turn);
  return { explainer, dialogue };
}

export const when = (tests, effects) => `<case><condition>${tests}</condition>${effects}</case>`;
export const is = (name, value, relation = "=") => `<if var="${name}" relation="${relation}" value="${value}"/>`;
export const sets = (name, value, weight = "", more = "") =>
  `<effect ${weight}><set var="${name}" value="${value}" ${more}/></effect>`;
export const model = (trigger, ...rules) => `<model trigger="${trigger}">\n${rules.join("\n")}</model>\n`;
export const rule = (id, cases, more = "") => `<rule id="${id}" ${more}>${cases}</rule>`;
