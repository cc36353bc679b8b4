import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Watcher } from "../../src/node/chat/watch.ts";
import { reportPage } from "../../src/node/workbench/report.ts";
import { beliefsOf } from "../../src/workbench/model/changes.ts";
import { kindNames } from "../../src/workbench/model/vocabulary.ts";
import { scratch } from "../support.ts";
import { benchOn, browserTest, eventually, opened, openTab, say, texts } from "./support.ts";

const MENU = {
  "domain.xml": `<domain>
  <settings><kind.dish file="lists/dishes.csv" column="dish"/></settings>
  <task id="order">
    <question id="main" kind="dish"><ask>Which dish?</ask></question>
    <question id="count" kind="number"><ask>How many?</ask></question>
    <done>Coming up.</done>
  </task>
</domain>`,
  "lists/dishes.csv": "dish\nrisotto\nlasagne\n",
};

test("the task and its answers stand at the top of the state, and a list is read from its file", async () => {
  const bench = await benchOn(MENU);
  for (const user of ["risotto", "two"]) await bench.send({ user });
  const beliefs = beliefsOf(bench.session.domain, bench.step, bench.previous);
  expect(beliefs.slice(0, 4).map(({ name, group, bars }) => group === "task" && [name, bars[0].value])).toEqual([
    ["task", "order"],
    ["slot(main)", "risotto"],
    ["slot(count)", "2"],
    false,
  ]);
  expect(await kindNames(bench.session.domain.definition)).toEqual(expect.arrayContaining(["date", "dish"]));
});

test("a report holds a domain's list, and --watch sees it change", async () => {
  const folder = scratch(MENU);
  const [domain, list] = Object.keys(MENU).map((name) => join(folder, name));
  expect(await reportPage({ domain }, { entries: [] }, "log.txt")).toContain(
    JSON.stringify(readFileSync(list, "utf8")),
  );
  const watcher = new Watcher(domain, {});
  await watcher.load();
  writeFileSync(list, "dish\npolenta\n");
  let changes = 0;
  void watcher.follow(async () => void changes++);
  await eventually(() => changes).toBeGreaterThan(0);
  watcher.stop();
});

browserTest(
  "an answer leads to its readings, the library's steps unfold, and the editor completes a question",
  async () => {
    const { page } = await opened(MENU);
    for (const line of ["risotto (0.5); lasagne (0.4)", "no"]) await say(page, line);
    expect(await page.locator(".account").textContent()).toMatch(/What was heard.*came to believe.*Why this move/);
    await page.locator('.belief[data-name="slot(main)"] .bar', { hasText: "lasagne" }).click();
    expect(await page.locator(".account").textContent()).toMatch(/in turn 1“lasagne”.*main is lasagne/);
    expect(await page.locator(".why").textContent()).not.toContain("probdial:");
    await page.getByRole("button", { name: /steps of the library/ }).click();
    expect(await page.locator(".why .step").allTextContents()).toContainEqual(expect.stringMatching(/^u_u = lasagne/));

    await openTab(page, "Source");
    await page.locator(".cm-line", { hasText: "<done>" }).click({ position: { x: 1, y: 5 } });
    await page.keyboard.press("Home");
    await page.keyboard.type("<q");
    await eventually(() => texts(page, ".cm-completionLabel")).toContain("question");
    await page.keyboard.type('uestion kind="di');
    await eventually(() => texts(page, ".cm-completionLabel")).toContain("dish");
  },
);
