import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { beta, dirichlet, fixedAt, gaussian } from "../../src/base/continuous.ts";
import { error } from "../../src/base/diagnostic.ts";
import { densityOf, slices } from "../../src/workbench/model/density.ts";
import { Session } from "../../src/workbench/model/session.ts";
import { vocabularyOf } from "../../src/workbench/model/vocabulary.ts";
import { Workspace } from "../../src/workbench/model/workspace.ts";
import { importedName } from "../../src/workbench/project.ts";
import { root } from "../support.ts";
import { example } from "./support.ts";

test.each([
  ["b.xml", "parts/a.xml", "parts/b.xml"],
  ["./../b.xml", "parts/a.xml", "b.xml"],
  ["../../b.xml", "a.xml", "../../b.xml"],
  ["/shared//b.xml", "parts/a.xml", "/shared/b.xml"],
])("%s, imported from %s, is %s", (href, from, name) => {
  expect(importedName(href, from)).toBe(name);
});

test.each([
  ["a Gaussian", gaussian([0, -2], [1, 4]), 1],
  ["a Dirichlet", dirichlet([2, 5, 3]), 1],
  ["a beta", beta([3, 2], -1, 4), 0],
  ["a fixed value", fixedAt([3]), 0],
])("the density of %s has its mean and variance", (_, parameter, component) => {
  const density = densityOf(parameter, component);
  const { from, to } = density;
  const masses = slices(density, from, to, 1000);
  const moment = (of) => masses.reduce((sum, mass, i) => sum + mass * of(from + ((i + 0.5) * (to - from)) / 1000), 0);
  expect(moment((x) => x)).toBeCloseTo(parameter.mean[component], 2);
  expect(moment((x) => (x - density.mean) ** 2)).toBeCloseTo(parameter.variance[component], 1);
});

test("the editor's vocabulary comes from the schema", () => {
  const elements = vocabularyOf(readFileSync(join(root, "schemas", "domain.xsd"), "utf8"));
  const element = (tag) => elements.find(({ name }) => name === tag);
  expect(element("or").children).toEqual(expect.arrayContaining(["if", "not", "collect"]));
  expect(element("domain").children).toContain("task");
  expect(element("task").children).toEqual(expect.arrayContaining(["question", "example", "confirm"]));
  expect(element("question").children).toEqual(expect.arrayContaining(["ask", "called"]));
  expect(element("question").attributes.map(({ name }) => name)).toEqual(expect.arrayContaining(["kind", "only-if"]));
  expect(element("settings").children).toContain("horizon");
  expect(element("settings").children).not.toContain("rule");
  expect(element("if").attributes.find(({ name }) => name === "relation").values).toEqual(
    expect.arrayContaining(["contains", "&lt;"]),
  );
});

test.each([
  ["gone", { version: "", problem: error("file", "Gone.") }],
  ["empty", { version: "of no bytes" }],
])("an edit survives its file's being %s for a moment, and merges with what comes back", (_, meanwhile) => {
  const workspace = new Workspace([{ name: "a", text: "1\n2\n3", version: "first" }]);
  workspace.edit("a", "one\n2\n3");
  workspace.receive([{ name: "a", text: "", ...meanwhile }]);
  expect(workspace.source("a").text).toBe("one\n2\n3");
  expect(workspace.receive([{ name: "a", text: "1\n2\nthree", version: "second" }])).toEqual([
    { name: "a", outcome: "merged" },
  ]);
  expect(workspace.unsaved).toMatchObject([{ text: "one\n2\nthree", disk: { version: "second" } }]);
});

test("a turn that fails in a replay is kept, with its reason", async () => {
  const domain = await loadDomain(example("confirmation.xml"));
  const { steps } = await Session.replay(domain, { turns: [{ user: "x".repeat(30_000) }, { user: "tea" }] });
  expect(steps.map(({ problems }) => problems.map(({ code }) => code))).toEqual([[], ["limit"], []]);
  expect(steps[2].replies).toEqual(["Here is your tea."]);
});
