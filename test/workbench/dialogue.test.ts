import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { probdial, root, scratch } from "../support.ts";
import {
  browserTest,
  downloads,
  ECHO,
  eventually,
  example,
  focused,
  HOSTILE,
  idle,
  opened,
  openTab,
  press,
  say,
  texts,
  visit,
} from "./support.ts";

const DRINKS = { "domain.xml": example("confirmation.xml") };
const values = (page, name) => texts(page, `.belief[data-name="${name}"] .bar`);

browserTest("chats with n-best input, marks what changed, and steps back", async () => {
  const { page } = await opened(DRINKS);
  await say(page, "tea (0.6); coffee (0.4)");
  await say(page, "yes (0.5); no (0.1)");
  expect((await texts(page, ".reply")).slice(0, 2)).toEqual(["Tea, coffee or cocoa?", "Did you say tea?"]);
  await press(page, "Previous turn");
  expect(await values(page, "drink")).toEqual(["tea0.60", "coffee0.40"]);
  expect(await texts(page, ".belief.new .name")).toEqual(["a_m", "answer^p", "drink", "u_u"]);
  expect(await texts(page, ".belief.changed .name")).toEqual(["u_m"]);
  await page.getByLabel("Turns").press("ArrowUp");
  expect(await texts(page, ".belief .name")).toEqual(["u_m"]);
  await press(page, "Go on from here");
  expect(await texts(page, ".timeline .number")).toEqual(["0"]);
  await press(page, "Undo");
  expect(await texts(page, ".timeline .number")).toEqual(["0", "1", "2"]);
});

browserTest("gives back a line that it cannot take, and says why", async () => {
  const { page } = await opened(DRINKS);
  await say(page, ":sett drink = tea");
  expect(await page.getByRole("alert").textContent()).toContain('Did you mean "set"');
  await say(page, `tea (0.9); coffee (0.9)${"; x (0.1)".repeat(5000)}`);
  expect(await page.getByRole("alert").textContent()).toContain("limit");
  expect(await page.getByLabel("Your turn").inputValue()).toContain("coffee (0.9)");
  await say(page, ":set drink = cocoa");
  expect(await values(page, "drink")).toEqual(["cocoa1.00"]);
  await say(page, ":why drink");
  expect(await page.locator(".why .step").textContent()).toContain("Set from outside");
  await say(page, ":undo");
  expect(await values(page, "drink")).toEqual([]);
});

browserTest("a wizard picks an action, the parameters learn, and the export replays alike", async () => {
  const { page, path } = await opened({ "domain.xml": example("learning.xml") });
  const prior = await texts(page, '.belief[data-name="theta_ask"] figcaption b');
  expect(prior).toEqual(["-1 ± 1"]);
  await page.getByRole("checkbox", { name: "Wizard" }).check();
  await say(page, "second");
  expect(await texts(page, ".wizard .bar")).toEqual(["Go(second)1.00", "None0.00", "AskAgain-1.00"]);
  await page.locator(".wizard .bar", { hasText: "AskAgain" }).click();
  await idle(page);
  expect(await texts(page, ".reply")).toEqual(["Which floor was that?"]);
  expect(await focused(page)).toBe("Your turn");
  const [posterior] = await texts(page, '.belief.changed[data-name="theta_ask"] figcaption b');
  expect(Number.parseFloat(posterior)).toBeGreaterThan(-1);
  await press(page, "Export");
  await eventually(downloads).toEqual([expect.stringContaining('"wizard"')]);
  writeFileSync(path("saved.jsonl"), downloads()[0]);
  expect(probdial(["replay", path("saved.jsonl"), "-d", path("domain.xml")]).stdout).toContain("Which floor was that?");
});

browserTest("opens a transcript from the page, and names the line of a bad one", async () => {
  const { page, path } = await opened({ ...DRINKS, "bad.jsonl": '{"user": "tea"}\n{"usr": 1}\n' });
  writeFileSync(path("log.txt"), Buffer.from("\uFEFFU: cocoa\r\n", "utf16le"));
  await page.locator('input[type="file"]').setInputFiles(path("log.txt"));
  await eventually(() => texts(page, ".reply")).toContain("Here is your cocoa.");
  await page.locator('input[type="file"]').setInputFiles(path("bad.jsonl"));
  await eventually(() => page.getByRole("alert").textContent()).toContain("bad.jsonl:2");
  expect(await texts(page, ".reply")).toContain("Here is your cocoa.");
});

browserTest("runs --module files in the page and the report, and performs none of their effects", async () => {
  const shout = `import { loud } from "./loud.js";
    export default {
      name: "shout", triggers: ["u_u"],
      async update(context: any) { context.set("u_m", loud(context.best("u_u"))); context.effect({ n: 1 }); },
      perform() { throw new Error("performed"); },
    };`;
  const files = {
    "domain.xml": "<domain/>",
    "shout.ts": shout,
    "loud.ts": 'import upper from "./upper.cjs"; export const loud = (s: string) => upper(s);',
    "upper.cjs": 'module.exports = (s) => process.env.NODE_ENV && s[require("./how.json").method]();',
    "how.json": '{ "method": "toUpperCase" }',
  };
  const { page, path } = await opened({ ...files, "log.txt": "U: hello" }, [
    "domain.xml",
    "log.txt",
    "--module",
    "shout.ts",
  ]);
  probdial(["replay", "log.txt", "-d", "domain.xml", "--module", "shout.ts", "--html", "r.html"], { cwd: path(".") });
  for (const each of [page, await visit(pathToFileURL(path("r.html")).href)]) {
    expect(await texts(each, ".reply")).toEqual(["HELLO"]);
    expect(await texts(each, ".aside")).toContain('Not performed: shout {"n":1}');
  }
});

browserTest("a module that fails to load is an error of the domain", async () => {
  const files = { "domain.xml": ECHO, "bad.js": 'throw new Error("no database");' };
  const { page } = await opened(files, ["domain.xml", "--module", "bad.js"]);
  expect(await page.locator(".problems").textContent()).toContain("no database");
  expect(await page.locator(".state").textContent()).toContain("once the domain has no errors");
});

browserTest("what a user says stays text, in the page, its graphs and the report", async () => {
  const log = HOSTILE.map((user) => JSON.stringify({ user })).join("\n");
  const { page, path } = await opened({ "domain.xml": ECHO, "log.jsonl": log });
  for (const line of HOSTILE) await say(page, line);
  expect(probdial(["replay", path("log.jsonl"), "-d", path("domain.xml"), "--html", path("r.html")]).status).toBe(0);
  for (const each of [page, await visit(pathToFileURL(path("r.html")).href)]) {
    expect(await texts(each, ".hypothesis")).toEqual(HOSTILE);
    for (const [i, line] of HOSTILE.entries()) {
      await each
        .locator(".timeline .number")
        .nth(i + 1)
        .click();
      await each.locator('.belief[data-name="u_u"] .bar').click();
      expect(await each.locator(".why").textContent()).toContain(line);
      await openTab(each, "Rules");
      await eventually(() => texts(each, ".rules svg text")).toContain(
        line.length > 36 ? `${line.slice(0, 35)}…` : line,
      );
    }
    const found = () => [globalThis.hit, document.images.length, document.querySelectorAll("script:not([id])").length];
    expect(await each.evaluate(found)).toEqual([undefined, 0, 2]);
  }
});

browserTest("a report on the flight domain needs no other file, and its reader can chat on", async () => {
  const folder = scratch({ "call.txt": "M: Where are you flying to?\nU: Denver.\n" });
  expect(probdial(["replay", "call.txt", "--html", "report.html"], { cwd: folder }).status).toBe(0);
  const html = readFileSync(join(folder, "report.html"), "utf8");
  expect([html.includes(folder), html.includes(root)]).toEqual([false, false]);
  const page = await visit(pathToFileURL(join(folder, "report.html")).href);
  expect(await texts(page, ".reply")).toEqual([]);
  expect((await values(page, "slot(destination)"))[0]).toContain("Denver");
  expect((await texts(page, ".sentence"))[0]).toContain("Denver");
  await say(page, "I am leaving from Boston");
  expect((await values(page, "slot(origin)"))[0]).toContain("Boston");
  expect(await texts(page, ".reply")).not.toEqual([]);
  expect(await page.evaluate(() => performance.getEntriesByType("resource").length)).toBe(0);
});

browserTest("the page and the report show the licences of what they bundle", async () => {
  const { page, path } = await opened({ "domain.xml": ECHO, "log.txt": "U: hello" });
  probdial(["replay", path("log.txt"), "-d", path("domain.xml"), "--html", path("r.html")]);
  const licence = (name) => readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8").trim();
  const credits = ["The probdial contributors", "Michael Daines", "Eclipse Public License", "Expat", "SCOWL", "CC BY"];
  for (const each of [page, await visit(pathToFileURL(path("r.html")).href)]) {
    await press(each, "Licences");
    const shown = await each.getByRole("dialog").textContent();
    for (const notice of [licence("@codemirror/view"), licence("pure-rand"), ...credits])
      expect(shown).toContain(notice);
    await press(each, "Close");
    expect(await each.getByRole("dialog").count()).toBe(0);
  }
});
