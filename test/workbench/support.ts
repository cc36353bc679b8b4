import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { browserName, browserPath, idle, launchBrowser, startWorkbench } from "../../scripts/browser.mjs";
import { DomainFiles } from "../../src/node/workbench/domain-files.ts";
import { Workbench } from "../../src/workbench/model/workbench.ts";
import { root, scratch, testIf } from "../support.ts";

export { idle, say } from "../../scripts/browser.mjs";

export const example = (name) => readFileSync(join(root, "domains", "examples", name), "utf8");

/** Says back whatever it hears. */
export const ECHO = `<domain>
  <model trigger="u_u">
    <rule id="echo">
      <case>
        <effect><set var="u_m" value="You said {u_u}"/></effect>
      </case>
    </rule>
  </model>
</domain>
`;

export const HOSTILE = [
  "</script><script>window.hit=1</script>",
  '<img src=x onerror="hit=1">',
  '"]; a -> b [x="',
  "<!-- \\N &amp;",
];

/** Waits for the work that the page's model has begun. */
export const settled = (bench) => bench.task("wait", async () => undefined);

/** The page's model, with no browser. */
export async function loaded(path, more = {}) {
  const files = await (await DomainFiles.open(path)).list();
  const bench = new Workbench({ files, origin: "own", script: { turns: [] }, modules: [], ...more });
  bench.reload();
  await settled(bench);
  return bench;
}

export const benchOn = (files, more) => loaded(join(scratch(files), "domain.xml"), more);

/** It only catches hangs. */
export const PATIENCE_MS = 120_000;

let browser: ReturnType<typeof launchBrowser> | undefined;
const downloadsPath = join(tmpdir(), `probdial downloads ${randomUUID()}`);
afterAll(async () => {
  await (await browser)?.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** The texts of the downloaded files. Firefox tells Playwright of no download that a page has made itself. */
export const downloads = () =>
  readdirSync(downloadsPath).map((name) => readFileSync(join(downloadsPath, name), "utf8"));

export const browserTest = testIf(() => browserPath, `since ${browserName} is not on PATH`);

/** The test fails if the page throws, or breaks its own content policy. */
export async function visit(url) {
  browser ??= launchBrowser({ downloadsPath });
  const page = await (await browser).newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content.Security/i.test(message.text()) && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await idle(page);
  return page;
}

/** Serves a scratch folder until the test ends. `again` starts a new server on the same port. */
export async function served(files, args = ["domain.xml"]) {
  const folder = scratch(files);
  const env = { ...process.env, XDG_STATE_HOME: join(folder, "state") };
  const start = async (...all) => {
    const server = await startWorkbench(all, folder, env);
    onTestFinished(server.stop);
    return server;
  };
  const { url, stop } = await start(...args);
  const again = (...others) => start(...others, "--port", new URL(url).port);
  return { url, stop, again, env, path: (name) => join(folder, name) };
}

export async function opened(files, args) {
  const site = await served(files, args);
  return { ...site, page: await visit(site.url) };
}

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const press = async (page, name) => {
  await page.getByRole("button", { name, exact: true }).click();
  await idle(page);
};

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** The name of the element that has the focus. */
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.closest("[aria-label]")?.ariaLabel);
