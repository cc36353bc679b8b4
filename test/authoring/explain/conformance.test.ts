import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { formatWhy, formatWhyNot } from "../../../src/authoring/explain/index.ts";
import { validate } from "../../../src/generated/explanation.js";
import { loadDomainFile } from "../../../src/node/load.ts";
import { shared, sharedTest } from "../../support.ts";
import { explained } from "./support.ts";

/** The chance that some case of the rule's one instance held, for each round that applied it. */
function heldInTrace(trace, rule) {
  const applied = trace.flatMap((round) => round.applied.filter(({ instance }) => instance.rule === rule));
  const held = ([{ grounding }, probability]) => (grounding.firings.length > 0 ? probability : 0);
  return applied.map(({ groundings }) => groundings.outcomes().reduce((sum, leaf) => sum + held(leaf), 0));
}

function explainTurn(domain, dialogue, explainer, title) {
  const { trace } = dialogue.last;
  const inputs = new Set(trace[0]?.updated.keys());
  for (const name of dialogue.names(true)) {
    const why = explainer.why(name);
    const [{ outcomes, origin, turn }] = why.links;
    expect(validate(why), title).toBe(true);
    expect(formatWhy(why), title).not.toMatch(/undefined|NaN/);
    for (const { value, probability } of dialogue.marginal(name)) {
      expect(outcomes, `${title} ${name}`).toContainEqual({ value, probability: expect.closeTo(probability, 6) });
    }
    expect(origin.type, `${title} ${name}`).not.toBe("unset");
    if (origin.type === "input" && turn === dialogue.turn) expect(inputs, title).toContain(name);
  }
  for (const rule of domain.definition.models.flatMap(({ rules }) => rules.slice(0, 20))) {
    const [whyNot] = explainer.whyNot(rule.span);
    expect(validate(whyNot), title).toBe(true);
    expect(formatWhyNot([whyNot]), title).not.toMatch(/undefined|NaN/);
    const fates = whyNot.attempts.flatMap(({ cases }) =>
      cases.flatMap((report) => report.fates.map((fate) => ({ ...fate, of: report.case }))),
    );
    for (const { type, by, of } of fates)
      if (type === "hidden") expect(by.number, `${title} line ${of.span.line}`).toBeLessThan(of.number);
    if (heldInTrace(trace, rule).some((chance) => chance > 0) && rule.kind === "probability") {
      expect(
        fates.map(({ type }) => type),
        `${title} line ${rule.span.line}`,
      ).toContain("held");
    }
  }
}

sharedTest("explanations agree with what happened in the first turns of the conformance cases", async () => {
  const folder = shared("conformance", "cases");
  const files = readdirSync(folder, { recursive: true }).filter((file) => /^(?!workloads).*(\D|-1)\.json$/.test(file));
  expect(files.length).toBeGreaterThan(50);
  for (const file of files) {
    const { domain: path, turns } = JSON.parse(readFileSync(join(folder, file), "utf8"));
    const domain = await loadDomainFile(join(folder, dirname(file), path));
    const { explainer, dialogue } = await explained(domain);
    for (const { user, system, set, restart } of turns.slice(0, 6)) {
      await dialogue.send(JSON.parse(JSON.stringify({ user, system, set, restart })));
      explainTurn(domain, dialogue, explainer, `${file} turn ${dialogue.turn}`);
    }
  }
});
