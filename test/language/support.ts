// Short ways to write a domain and to look at what it does.
import { inspectDomain, loadDomain } from "../../src/api/load.ts";
import { escapeXml } from "../../src/base/escape.ts";

/** `tag("set")({ var: "x" }, ...children)`. The attributes may be left out. */
export const tag =
  (name) =>
  (...parts) => {
    const attributes = Object.entries(typeof parts[0] === "object" ? parts.shift() : {});
    const written = attributes.map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
    return `<${name}${written.join("")}>${parts.join("")}</${name}>`;
  };

export const [rule, when, effect, and, or, not] = ["rule", "case", "effect", "and", "or", "not"].map(tag);
export const condition = tag("condition");
export const is = (name, relation, value) => tag("if")({ var: name, relation, value });
export const set = (name, value, more = {}) => tag("set")({ var: name, value, ...more });
export const on = (trigger, ...rules) => tag("model")({ trigger }, ...rules);
export const settings = (all) => tag("settings")(...Object.entries(all).map(([name, value]) => tag(name)(value)));

/** A rule with one case. */
export const given = (tests, ...effects) => rule(when(condition(tests), ...effects));
export const always = (...effects) => given("", ...effects);
export const sets = (name, value, prob = 1) => effect({ prob }, set(name, value));
export const earns = (util, name, value, more) => effect({ util }, set(name, value, more));
/** Gathers the value under every binding in the set `all`. */
export const gathers = (value) => effect(set("all", value, { exclusive: false }));

export function initially(variables) {
  const values = (written) =>
    Object.entries(typeof written === "object" ? written : { [written]: 1 }).map(([value, prob]) =>
      tag("value")({ prob }, escapeXml(value)),
    );
  return tag("initialstate")(
    ...Object.entries(variables).map(([id, each]) => tag("variable")({ id }, ...values(each))),
  );
}

export function parameter(id, type, fields) {
  const children = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((each) => tag(name)(each)));
  return tag("parameters")(tag("variable")({ id }, tag("distrib")({ type }, ...children)));
}

export const domain = (parts) => tag("domain")(...[parts].flat());
export const problemsOf = async (parts, options) => (await inspectDomain(domain(parts), options)).diagnostics;
export const rounded = (number) => Number(number.toFixed(4));

/** A dialogue after the turns. A text is an utterance. */
export async function run(parts, turns = [], options = {}) {
  const dialogue = await (await loadDomain(domain(parts), options)).start(options);
  for (const turn of turns) await dialogue.send(typeof turn === "string" ? { user: turn } : turn);
  return dialogue;
}

export const marginal = (dialogue, name) =>
  Object.fromEntries(dialogue.marginal(name).map(({ value, probability }) => [value, rounded(probability)]));

export const joint = (dialogue, ...names) =>
  Object.fromEntries(dialogue.joint(names).map(({ values, probability }) => [values.join(), rounded(probability)]));

/** The expected utility of each choice in the turn's first decision. */
export const utilities = ({ last }) =>
  Object.fromEntries(last.decisions[0].candidates.map((each) => [Object.values(each.actions), rounded(each.utility)]));

/** The distribution of `name` after the rules ran once, on a state with these variables. */
export const outcome = async (name, rules, state = {}, more = []) =>
  marginal(await run([initially(state), on("go", rules), ...more], [{ set: { go: true } }]), name);

export const holds = async (tests, state) => "yes" in (await outcome("held", given(tests, sets("held", "yes")), state));

/** What a `<set>` makes of this value. Undefined for None. */
export const computed = async (value, state, more) =>
  Object.keys(await outcome("result", always(sets("result", value)), state, more))[0];

/** The set of `value` under every binding of the tests, as it prints. */
export const bound = async (value, tests, state, more) =>
  Object.keys(await outcome("all", given(tests, gathers(value)), state, more))[0];
