import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { estimate } from "../../../src/authoring/learning/estimate.ts";
import { simulate } from "../../../src/authoring/learning/simulation.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { probdial, root, shared, sharedTest } from "../../support.ts";

const [lift, rider] = ["learning.xml", "learning-rider.xml"].map((name) => join(root, "domains", "examples", name));

async function expectImprovement(domainFile, simulatorFile, name, truth) {
  const [domain, simulator] = [await loadDomainFile(domainFile), await loadDomainFile(simulatorFile)];
  const { parameters } = await simulate(domain, simulator, { seed: 1 });
  expect(parameters.get(name).mean[0]).toBeCloseTo(truth, 1);
  const before = (await simulate(domain, simulator, { seed: 2, frozen: true })).reward;
  const after = (await simulate(domain, simulator, { seed: 2, frozen: true, parameters })).reward;
  expect(after.mean - after.margin).toBeGreaterThan(before.mean + before.margin);
}

test("rewards teach the true utility of an action that the prior doubts", () =>
  expectImprovement(lift, rider, "theta_ask", 0.3));

sharedTest("OpenDial's simulator teaches a policy that earns more than the prior's", () => {
  const file = (name) => shared("conformance", "domains", "opendial", "examples", name);
  return expectImprovement(file("example-step-by-step_params.xml"), file("example-simulator.xml"), "theta_repeat", 0.2);
});

test("a frozen policy learns nothing", async () => {
  const domain = await loadDomainFile(lift);
  const seen = new Set();
  const onTurn = ({ parameters }) => seen.add(JSON.stringify([...parameters.values()].map(({ mean }) => mean)));
  await simulate(domain, await loadDomainFile(rider), { frozen: true, turns: 100, onTurn });
  expect([...seen]).toEqual(["[[-1],[0.5,0.5]]"]);
});

test("a simulator that never speaks is refused, with the reason", async () => {
  await expect(simulate(await loadDomainFile(lift), await loadDomain("<domain/>"))).rejects.toThrow("such as u_u^o");
});

test("the interval is Student's", () => {
  // The standard error is 1, and t for 1 degree of freedom is 12.706.
  expect(estimate([1, 3]).margin).toBeCloseTo(12.706, 2);
});

test("the same seed gives the same bytes, and another seed does not", () => {
  const run = (seed) => probdial(["simulate", rider, "-d", lift, "--turns", "60", "--seed", seed]).stdout;
  expect(run("5")).toContain("95% interval");
  expect(run("5")).toBe(run("5"));
  expect(run("5")).not.toBe(run("6"));
});
