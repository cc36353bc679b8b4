import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { InputError } from "../../src/base/diagnostic.ts";
import { readValue } from "../../src/base/read-value.ts";
import { forAll } from "../engine/reference/property.ts";
import {
  always,
  domain,
  earns,
  effect,
  given,
  initially,
  is,
  on,
  parameter,
  set,
  sets,
  settings,
} from "../language/support.ts";
import { root } from "../support.ts";

const TOKENS = [
  ..."(){}[]|?*+-/^,:> .\\\"'&<\té北😀\ud800",
  ...[
    "a",
    "b",
    "x",
    "X",
    "0",
    "1",
    "1e308",
    "1e-320",
    "0.5",
    "None",
    "true",
    "{X}",
    "{x}",
    "{u_u}",
    "{random}",
    "{theta}",
  ],
  ...["theta", "theta[0]", "exp(", "log(0)", "dot(", "list[", ")?", "+>", "^p", "__proto__", "constructor"],
];
const rubbish = fc.array(fc.constantFrom(...TOKENS), { maxLength: 8 }).map((tokens) => tokens.join(""));
const number = fc.constantFrom("0", "-1", "1", "0.5", "1e308", "-1e308", "1e-320", "1e100", "NaN", "Infinity", "");

/** Runs the turns. Whatever goes wrong must be an input error, and whatever comes out must be a distribution. */
async function survives(xml, turns) {
  try {
    const dialogue = await (await loadDomain(xml)).start();
    for (const turn of turns) await dialogue.send(turn);
    const total = (name) => dialogue.joint([name]).reduce((sum, { probability }) => sum + probability, 0);
    for (const name of dialogue.names()) expect(total(name), `${name} in ${xml}`).toBeCloseTo(1, 6);
    for (const { mean } of dialogue.parameters().values()) expect(mean.every(Number.isFinite), xml).toBe(true);
    return true;
  } catch (cause) {
    if (!(cause instanceof InputError)) throw new Error(`${xml}\n${JSON.stringify(turns)}\n${cause.stack}`);
    expect(cause.diagnostics[0].message).not.toBe("");
    return false;
  }
}

/** Rubbish that is always refused would never get past the readers. */
async function mostlyRuns(arbitrary, runs, attempt) {
  let ran = 0;
  const all = await forAll(arbitrary, runs, async (value) => {
    if (await attempt(value)) ran++;
  });
  expect(ran).toBeGreaterThan(all / 20);
}

const PRELUDE = [
  '<array name="list"/><function name="dot">probdial:dot</function>',
  settings({ samples: 20 }),
  initially({ x: { 2: 0.5, "[a,b]": 0.3, "[a b>c]": 0.2 } }),
  parameter("theta", "dirichlet", { alpha: [1, 2] }),
];
const relation = fc.constantFrom("=", "!=", "contains", "in", "<", "length");

test.each([
  ["a pattern", (text, how) => on("u_u", given(is("u_u", how, text) + is("x", how, text), sets("y", "{X}")))],
  ["a name", (text, how) => on("u_u", given(is(text, how, "{X}"), sets("y", "a")), always(sets(text, "a")))],
  ["a value", (text) => on("u_u", always(effect(set("y", text), set("u_u^p", text))), always(earns(1, "a_m", text)))],
  ["a weight", (text) => on("u_u", always(sets("u_u^p", "a", text)), always(earns(text, "a_m", "a")))],
  ["a trigger", (text) => on(text, always(sets("y", "a")))],
])("rubbish as %s gives a result or a diagnostic", async (_, place) => {
  await mostlyRuns(fc.tuple(rubbish, relation, rubbish), 150, ([text, how, user]) =>
    survives(domain([...PRELUDE, place(text, how)]), [{ user }, { user: { a: 0.5, [user]: 0.4 }, set: { x: user } }]),
  );
});

test("extreme numbers give a result or a diagnostic", async () => {
  const family = fc.constantFrom("gaussian", "uniform", "dirichlet");
  await mostlyRuns(fc.tuple(family, number, number, number, number), 200, ([type, a, b, c, d]) => {
    const theta = parameter("theta", type, { mean: a, variance: b, min: a, max: b, alpha: [a, b] });
    const rules = [
      always(sets("u_u^p", "a", "theta[0]")),
      ...[c, c, d, d, "theta[0]*2"].map((util) => always(earns(util, "a_m", "A"))),
    ];
    const turns = [{ user: "a" }, { user: "a", reward: 1e308 }, { user: "b", wizard: { a_m: "None" } }];
    return survives(domain([settings({ samples: 20 }), theta, on("u_u", ...rules)]), turns);
  });
});

test("a damaged domain file gives a result or a diagnostic", async () => {
  const folder = join(root, "domains", "examples");
  const files = readdirSync(folder).filter((name) => name.endsWith(".xml"));
  const texts = files.map((name) => readFileSync(join(folder, name), "utf8"));
  const markup = fc.constantFrom(
    "<__proto__/>",
    ' constructor="1"',
    "<![CDATA[",
    "<!--",
    "<?x",
    "&#0;",
    "<!DOCTYPE a [",
    "<case/>",
  );
  const damage = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(6), fc.oneof(rubbish, markup));
  await mostlyRuns(damage, 150, ([text, place, length, inserted]) => {
    const at = place % text.length;
    return survives(text.slice(0, at) + inserted + text.slice(at + length), [{ user: "go left" }]);
  });
});

test("rubbish as a turn gives a result or a diagnostic", async () => {
  const keys = fc.constantFrom("user", "system", "set", "wizard", "reward", "partial", "commit", "silence", "restart");
  const content = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    rubbish,
    fc.dictionary(rubbish, fc.oneof(rubbish, fc.double())),
  );
  const xml = domain([...PRELUDE, on("u_u", always(earns("theta[0]", "a_m", "{u_u}")))]);
  await mostlyRuns(fc.dictionary(keys, content, { minKeys: 1, maxKeys: 1 }), 200, (turn) => survives(xml, [turn]));
});

test("what a value prints is read as the same value", async () => {
  await forAll(rubbish, 500, (written) => {
    const { text, key } = readValue(`[${written}]`);
    expect(readValue(text).text.replaceAll(" ", ""), key).toBe(text.replaceAll(" ", ""));
  });
});
