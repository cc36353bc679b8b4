import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { parametersXml } from "../../../src/authoring/learning/parameters-file.ts";
import { agreement, learn } from "../../../src/authoring/learning/recordings.ts";
import { Rng } from "../../../src/base/rng.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { openTranscript } from "../../../src/node/transcript-file.ts";
import { probdial, root, scratch, shared, sharedTest } from "../../support.ts";

const example = (name) => join(root, "domains", "examples", name);
const recorded = (turns) => [{ recording: false, entries: turns.map((turn) => ({ turn })) }];
const parameter = (id, type, inside) => `<variable id="${id}"><distrib type="${type}">${inside}</distrib></variable>`;
const normal = (id, mean, variance) =>
  parameter(id, "gaussian", `<mean>${mean}</mean><variance>${variance}</variance>`);
const predict = (prob, value) => `<effect prob="${prob}"><set var="x^p" value="${value}"/></effect>`;
const predicting = (parameters, effects) =>
  loadDomain(`<domain><settings><samples>1000</samples></settings><function name="logistic">probdial:logistic</function><parameters>${parameters}</parameters>
    <model trigger="ask"><rule><case>${effects}</case></rule></model></domain>`);
const observe = (ask, x) => [{ set: { ask } }, { set: { x } }];

describe("learning from predictions", () => {
  test("a Dirichlet posterior is its closed form after 1,000 observations", async () => {
    const alphas = "<alpha>1</alpha><alpha>2</alpha><alpha>3</alpha>";
    const effects = ["a", "b", "c"].map((value, i) => predict(`theta[${i}]`, value)).join("");
    const domain = await predicting(parameter("theta", "dirichlet", alphas), effects);
    const rng = Rng.seeded(1);
    const seen = Array.from({ length: 1000 }, () => rng.weighted([0.6, 0.3, 0.1]));
    const learnt = await learn(domain, recorded(seen.flatMap((i) => observe(true, "abc"[i]))));
    for (const [i, alpha] of learnt.get("theta").alphas.entries()) {
      expect(alpha).toBeCloseTo(i + 1 + seen.filter((each) => each === i).length, 6);
    }
  });

  test("a value that was long unseen is still learnt", async () => {
    const effects = predict("theta[0]", "a") + predict("theta[1]", "b");
    const domain = await predicting(parameter("theta", "dirichlet", "<alpha>1</alpha><alpha>1</alpha>"), effects);
    const seen = [...Array(300).fill("a"), ...Array(300).fill("b")];
    const learnt = await learn(domain, recorded(seen.flatMap((x) => observe(true, x))));
    expect(learnt.get("theta").alphas.map(Math.round)).toEqual([301, 301]);
  });

  test("a uniform prior recovers a probability from noisy observations", async () => {
    const domain = await predicting(
      parameter("p", "uniform", "<min>0</min><max>1</max>"),
      predict("p", "a") + predict("1-p", "b"),
    );
    const rng = Rng.seeded(2);
    // The evidence favours the truth 4 to 1, and is wrong one time in five.
    const heard = () => (rng.uniform() < 0.7 === rng.uniform() < 0.8 ? { a: 0.8, b: 0.2 } : { a: 0.2, b: 0.8 });
    const learnt = await learn(domain, recorded(Array.from({ length: 3000 }, () => observe(true, heard())).flat()));
    expect(Math.abs(learnt.get("p").mean[0] - 0.7)).toBeLessThan(0.04);
  });

  test("a Gaussian vector recovers the weights of a logistic function, and keeps a fair spread", async () => {
    const effects = predict("logistic(w,{ask})", "yes") + predict("1-logistic(w,{ask})", "no");
    const domain = await predicting(normal("w", "[0,0]", "[1,1]"), effects);
    const [rng, truth] = [Rng.seeded(3), [1.2, -0.7]];
    const turns = Array.from({ length: 600 }, () => {
      const features = [rng.below(5) - 2, rng.below(5) - 2];
      const chance = 1 / (1 + Math.exp(-truth[0] * features[0] - truth[1] * features[1]));
      return observe(`[${features}]`, rng.uniform() < chance ? "yes" : "no");
    });
    const { mean, variance } = (await learn(domain, recorded(turns.flat()))).get("w");
    for (const [i, weight] of truth.entries()) {
      expect(Math.sqrt(variance[i])).toBeGreaterThan(0.04);
      expect(Math.sqrt(variance[i])).toBeLessThan(0.15);
      expect(Math.abs(mean[i] - weight)).toBeLessThan(3 * Math.sqrt(variance[i]));
    }
  });

  test("what was learnt outlives a restart, and a parameters file holds it exactly", async () => {
    const parameters = parameter("p", "uniform", "<min>0</min><max>1</max>") + normal("w", "[1,2]", "[3,4]");
    const domain = await predicting(parameters, predict("p", "a") + predict("1-p", "b"));
    const learnt = await learn(domain, recorded([...observe(true, "a"), { restart: true }, ...observe(true, "a")]));
    expect(learnt.get("p").alphas).toEqual([3, 1]);
    expect((await loadDomain(parametersXml(learnt))).parameters).toEqual(learnt);
  });
});

describe("learning from a wizard", () => {
  sharedTest("OpenDial's recording teaches the planner most of the wizard's choices", async () => {
    const file = (name) => shared("conformance", "domains", "opendial", "examples", name);
    const domain = await loadDomainFile(file("example-step-by-step_params.xml"));
    const recordings = [await openTranscript(file("woz-dialogue.xml"), { settings: domain.settings })];
    const parameters = await learn(domain, recordings);
    const [before, after] = [await agreement(domain, recordings), await agreement(domain, recordings, { parameters })];
    expect(after.choices).toBe(10);
    expect(after.repeated).toBeGreaterThan(Math.max(7, before.repeated));
  });

  test("the command prints each parameter, and writes a file that a domain imports", () => {
    const folder = scratch({
      "taught.xml": '<domain><import href="lift.xml"/><import href="learnt.xml"/></domain>',
      "lift.xml": readFileSync(example("learning.xml")),
      "unsure.txt": "U: second floor (0.7)\n",
    });
    const run = (...args) => probdial(args, { cwd: folder });
    const { stdout } = run(
      "learn",
      example("learning-wizard.jsonl"),
      "-d",
      "lift.xml",
      "-o",
      "learnt.xml",
      "--curve",
      "curve.svg",
    );
    expect(stdout).toMatch(/theta_ask +-1\.000 ± 1\.000 +0\.\d+ ± 0\.\d+/);
    expect(readFileSync(join(folder, "curve.svg"), "utf8")).toContain("theta_ask");
    expect(run("replay", "unsure.txt", "-d", "lift.xml").stdout).toContain("Going to the second floor.");
    expect(run("replay", "unsure.txt", "-d", "taught.xml").stdout).toContain("Which floor was that?");
  });

  test("the command will not write over a domain", () => {
    const lift = readFileSync(example("learning.xml"), "utf8");
    const folder = scratch({ "lift.xml": lift });
    const { status, stderr } = probdial(
      ["learn", example("learning-wizard.jsonl"), "-d", "lift.xml", "-o", "lift.xml"],
      { cwd: folder },
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining("would be lost")]);
    expect(readFileSync(join(folder, "lift.xml"), "utf8")).toBe(lift);
  });
});
