import { fail } from "../../base/diagnostic.ts";
import { escapeXml } from "../../base/escape.ts";
import { readValue } from "../../base/read-value.ts";
import type { Turn, Written } from "../../base/turn.ts";
import { NONE } from "../../base/value.ts";
import { readXml, type XmlElement } from "../../language/syntax/xml.ts";
import { hypothesesOf } from "./n-best.ts";
import type { Entry, Setup, Transcript } from "./transcript.ts";

/** The domain's input and output variables. */
export interface Variables {
  readonly user: string;
  readonly system: string;
}

type Distribution = readonly (readonly [value: string, probability: number])[];

function childrenNamed(element: XmlElement, ...names: string[]): readonly XmlElement[] {
  const stranger = element.children.find((child) => !names.includes(child.name));
  if (!stranger) return element.children;
  const hint = `It holds ${names.map((name) => `<${name}>`).join(", ")}.`;
  return fail("unknown-element", `<${stranger.name}> does not belong in <${element.name}>.`, stranger.span, hint);
}

function distributionOf(variable: XmlElement): Distribution {
  if (variable.children.length === 0 && variable.text !== "") return [[variable.text, 1]];
  const sums = new Map<string, number>();
  for (const { text, attributes, span } of childrenNamed(variable, "value")) {
    const probability = Number(attributes.prob?.trim().replace(",", ".") || 1);
    if (!(probability >= 0 && probability <= 1)) {
      fail("bad-probability", `prob="${attributes.prob}" is not a number from 0 to 1.`, span);
    }
    if (readValue(text) !== NONE) sums.set(text, (sums.get(text) ?? 0) + probability);
  }
  return [...sums];
}

function isCertain(distribution: Distribution): boolean {
  return distribution.length === 1 && distribution[0][1] === 1;
}

function written(distribution: Distribution): string | Record<string, number> {
  return isCertain(distribution) ? distribution[0][0] : Object.fromEntries(distribution);
}

/** Values here are read as in a domain, so one that is a set or a truth value is no utterance. */
function isSpeech(distribution: Distribution): boolean {
  return distribution.length > 0 && distribution.every(([text]) => ["text", "number"].includes(readValue(text).kind));
}

function turnOf(element: XmlElement, variables: Variables): Turn {
  const { today } = element.attributes;
  let turn: Turn = today === undefined ? {} : { today };
  const set: [string, Written][] = [];
  for (const variable of childrenNamed(element, "variable")) {
    const name = variable.attributes.id?.trim() || fail("missing-attribute", "<variable> needs an id.", variable.span);
    // OpenDial's recorder adds the parameters that it monitors. They tell what it had learnt, and are no input.
    if (variable.children.some((child) => child.name === "distrib")) continue;
    const values = distributionOf(variable);
    if (name === variables.user && isSpeech(values)) turn = { ...turn, user: written(values) };
    else if (name === variables.system && isCertain(values)) turn = { ...turn, system: values[0][0] };
    else set.push([name, values.length > 0 ? written(values) : null]);
  }
  return set.length > 0 ? { ...turn, set: Object.fromEntries(set) } : turn;
}

function actionsOf({ text, span }: XmlElement): Record<string, string> {
  const actions = text.split(/\s\^\s/).map((assignment) => {
    const at = assignment.indexOf("=");
    if (at < 1) fail("bad-wizard", "<wizard> needs a variable and its value.", span, "Write a_m=Move(Left).");
    // OpenDial's wizard writes the action variable with a prime.
    return [assignment.slice(0, at).trim().replace(/'+$/, ""), assignment.slice(at + 1).trim()];
  });
  return Object.fromEntries(actions);
}

function setupOf({ attributes: { seed, today }, span }: XmlElement): Setup {
  if (seed !== undefined && !/^-?\d+$/.test(seed)) fail("bad-seed", `The seed "${seed}" is not a whole number.`, span);
  return { seed: seed === undefined ? undefined : Number(seed), today };
}

/** OpenDial's dialogue file. A `<wizard>` joins the turn before it. */
export function readInteraction(text: string, file: string, variables: Variables): Transcript {
  const root = readXml(text, file);
  if (root.name !== "interaction") {
    const hint = root.name === "domain" ? "Name a domain with --domain." : undefined;
    fail("not-a-transcript", `A transcript is an <interaction>, but this is a <${root.name}>.`, root.span, hint);
  }
  const entries: Entry[] = [];
  for (const element of childrenNamed(root, "userTurn", "systemTurn", "wizard")) {
    if (element.name === "wizard") {
      const { turn, span } = entries.pop() ?? { turn: {} as Turn, span: element.span };
      entries.push({ turn: { ...turn, wizard: { ...turn.wizard, ...actionsOf(element) } }, span });
    } else {
      const turn = turnOf(element, variables);
      if (Object.keys(turn).length > 0) entries.push({ turn, span: element.span });
    }
  }
  return { ...setupOf(root), recording: root.children.some(({ name }) => name === "systemTurn"), entries };
}

function variableXml(name: string, value: Written): string {
  const values =
    typeof value === "object" && value !== null ? Object.entries(value) : [[`${value ?? "None"}`, 1] as const];
  const lines = values.map(([text, p]) => `      <value${p === 1 ? "" : ` prob="${p}"`}>${escapeXml(text)}</value>\n`);
  return `    <variable id="${escapeXml(name)}">\n${lines.join("")}    </variable>\n`;
}

function unwritable(what: string): never {
  return fail("unwritable-turn", `An <interaction> cannot hold ${what}.`, undefined, "Use a .jsonl file.");
}

function heardAsWritten(heard: NonNullable<Turn["user"]>): Written {
  const hypotheses = hypothesesOf(heard);
  const sums = new Map<string, number>();
  for (const { text, probability } of hypotheses) {
    if (probability === undefined && hypotheses.length > 1) unwritable("an n-best list without probabilities");
    if (!isSpeech([[text, 1]])) unwritable(`the utterance "${text}", which would be read as a value`);
    sums.set(text, (sums.get(text) ?? 0) + (probability ?? 1));
  }
  return Object.fromEntries(sums);
}

function turnXml({ user, system, set = {}, wizard, today, ...rest }: Turn, variables: Variables): string {
  for (const [key, value] of Object.entries(rest)) if (value !== undefined) unwritable(`a turn with "${key}"`);
  const values = Object.entries(set);
  if (system !== undefined) values.unshift([variables.system, system]);
  if (user !== undefined) values.unshift([variables.user, heardAsWritten(user)]);
  const tag = system === undefined ? "userTurn" : "systemTurn";
  const body = values.map(([name, value]) => variableXml(name, value)).join("");
  const actions = Object.entries(wizard ?? {}).map(([name, value]) => `${name}=${value}`);
  return `  <${tag}${today ? ` today="${today}"` : ""}>\n${body}  </${tag}>\n${wizard ? `  <wizard>${escapeXml(actions.join(" ^ "))}</wizard>\n` : ""}`;
}

export function writeInteraction(
  turns: readonly Turn[],
  variables: Variables,
  { seed, today, outcomes }: Setup = {},
): string {
  if (outcomes) unwritable("the outcome of an effect");
  const attributes = `${seed === undefined ? "" : ` seed="${seed}"`}${today ? ` today="${escapeXml(today)}"` : ""}`;
  const body = turns.map((turn) => turnXml(turn, variables)).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<interaction${attributes}>\n${body}</interaction>\n`;
}
