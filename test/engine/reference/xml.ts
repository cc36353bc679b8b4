// Writes a domain, as the enumerator takes it, as XML for the engine.
import { escapeXml } from "../../../src/base/escape.ts";

function element(name, attributes, children = []) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`)
    .join("");
  return children.length === 0 ? `<${name}${written}/>` : `<${name}${written}>${children.join("")}</${name}>`;
}

const test = ({ kind, tests = [], ...attributes }) => element(kind, attributes, tests.map(test));

const effect = ({ sets, weigh, ...attributes }) =>
  element("effect", attributes, [
    ...sets.map((set) => element("set", set)),
    ...(weigh === undefined ? [] : [element("weigh", { likelihood: weigh })]),
  ]);

const ruleCase = ({ tests, effects, weight }) =>
  `\n    ${element("case", { weight }, [element("condition", {}, tests.map(test)), ...effects.map(effect)])}`;

const rule = ({ cases, ...attributes }) => `\n  ${element("rule", attributes, cases.map(ruleCase))}`;

const model = ({ triggers, blocking, rules }) =>
  `\n${element("model", { trigger: triggers.join(","), blocking }, rules.map(rule))}`;

const variable = ([id, outcomes]) =>
  element(
    "variable",
    { id },
    Object.entries(outcomes).map(([value, prob]) => element("value", { prob }, [value])),
  );

export const toXml = ({ settings = {}, arrays = [], initial = {}, models }) =>
  element("domain", {}, [
    element(
      "settings",
      {},
      Object.entries(settings).map(([name, value]) => element(name, {}, [value])),
    ),
    ...arrays.map((name) => element("array", { name })),
    element("initialstate", {}, Object.entries(initial).map(variable)),
    ...models.map(model),
  ]);
