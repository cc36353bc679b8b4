// Times the workbench in Chromium, by the page's own clock. `node bench/browser.mjs` prints the table.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { browserPath, idle, launchBrowser, say, startWorkbench } from "../scripts/browser.mjs";
import { median } from "./features/timing.mjs";

const REPEATS = 5;
const RULES = 1000;

const bundled = (path) => fileURLToPath(new URL(`../domains/${path}`, import.meta.url));

function manyRules() {
  const rule = (i) => `<rule id="r${i}"><case>
    <condition><if var="u_u" relation="contains" value="item${i}"/></condition>
    <effect prob="0.9"><set var="a_u" value="Order(item${i})"/></effect></case></rule>`;
  return `<domain><model trigger="u_u">${Array.from({ length: RULES }, (_, i) => rule(i)).join("\n")}</model>
    <model trigger="a_u"><rule><case><condition><if var="a_u" value="Order({X})"/></condition>
    <effect util="1"><set var="u_m" value="One {X}."/></effect></case></rule></model></domain>`;
}

const measures = (page, name) =>
  page.evaluate(
    (name) => performance.getEntriesByName(name).map(({ startTime, duration }) => [startTime, duration]),
    name,
  );

/** From the request for the page until the domain is checked and has started. */
async function load(page, url) {
  await page.goto(url);
  await idle(page);
  const [[start, duration]] = await measures(page, "check");
  return start + duration;
}

/** From a click on a value until its explanation is laid out. */
const explain = (page, variable) =>
  page
    .locator(`.belief[data-name="${variable}"] .bar`)
    .first()
    .evaluate((bar) => {
      const start = performance.now();
      bar.click();
      document.querySelector(".why .step").getBoundingClientRect();
      return performance.now() - start;
    });

/** From the pause after an edit until the domain is checked and loaded, and the dialogue is replayed on it. */
async function check(page) {
  const count = (await measures(page, "check")).length;
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.press("Enter");
  while ((await measures(page, "check")).length === count) await page.waitForTimeout(50);
  return (await measures(page, "check"))[count][1];
}

async function repeated(measure) {
  const times = [];
  for (let i = 0; i < REPEATS; i++) times.push(await measure(i));
  return median(times);
}

async function measure(browser, { size, file, lines }) {
  const { url, stop } = await startWorkbench([file, "--today", "2027-03-01"]);
  try {
    let page;
    const times = {};
    times.load = await repeated(async () => {
      // A page of its own has no compiled code to reuse.
      await page?.close();
      page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      return load(page, url);
    });
    const explanations = [];
    for (const line of lines) {
      await say(page, line);
      explanations.push(await explain(page, "u_m"));
    }
    times.turn = median((await measures(page, "turn")).map(([, duration]) => duration));
    times.explain = median(explanations);
    await page.getByRole("tab", { name: "Source" }).click();
    times.check = await repeated(() => check(page));
    return Object.entries(times).map(([name, ms]) => ({ name, size, ms }));
  } finally {
    await stop();
  }
}

/** Medians, as `{ name, size, ms }`. Empty, with a note on stderr, if there is no Chromium. */
export async function benchBrowser() {
  if (!browserPath) {
    console.error("Skipped the browser benchmarks, since chromium is not on PATH.");
    return [];
  }
  const folder = mkdtempSync(join(tmpdir(), "probdial-bench-"));
  writeFileSync(join(folder, "many.xml"), manyRules());
  const drinks = ["tea (0.6); coffee (0.4)", "no", "cocoa (0.7); tea (0.2)", "yes", "tea"];
  const trip = ["I need a flight to Denver", "Boston (0.55); Austin (0.4)", "yes", "March 9th", "no, the 10th"];
  const items = [1, 2, 3, 4, 5].map((i) => `item${i} (0.6); item${RULES - i} (0.3)`);
  const domains = [
    { size: "5 rules", file: bundled("examples/confirmation.xml"), lines: drinks },
    { size: "flights", file: bundled("flights/flights.xml"), lines: trip },
    { size: `${RULES} rules`, file: join(folder, "many.xml"), lines: items },
  ];
  const browser = await launchBrowser();
  try {
    const rows = [];
    for (const domain of domains) rows.push(...(await measure(browser, domain)));
    return rows;
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.table((await benchBrowser()).map((row) => ({ ...row, ms: Number(row.ms.toFixed(1)) })));
}
