import { expect } from "vitest";
import { readCalls } from "../../bench/callers/caller.mjs";
import { domainFile, simulate } from "../../bench/callers/simulate.mjs";
import { domainAt } from "../domains/support.ts";
import { sharedTest } from "../support.ts";

async function play(task, calls, topOnly) {
  const domain = await domainAt(domainFile(task));
  const totals = { right: 0, wrong: 0, unfinished: 0, turns: 0 };
  for (const call of calls) {
    const { outcome, turns } = await simulate(domain, task, call, { topOnly });
    totals[outcome]++;
    totals.turns += turns;
  }
  return totals;
}

sharedTest("recorded callers are found, in fewer turns with the whole list", async () => {
  const calls = readCalls("train").slice(0, 40);
  const known = calls.filter(({ caller }) => caller);
  const [whole, top] = [await play("identify", known, false), await play("identify", known, true)];
  expect(whole.right).toBeGreaterThanOrEqual(known.length - 2);
  expect(whole.turns).toBeLessThan(top.turns);
  expect(
    (
      await play(
        "identify",
        calls.filter(({ caller }) => !caller),
        false,
      )
    ).wrong + whole.wrong,
  ).toBe(0);
});

sharedTest("most recorded callers are enrolled, and none wrongly", async () => {
  const { right, wrong } = await play("enrol", readCalls("train").slice(0, 20), false);
  expect(right).toBeGreaterThanOrEqual(14);
  expect(wrong).toBe(0);
});
