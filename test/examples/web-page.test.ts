import { once } from "node:events";
import { cpSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/browser.mjs";
import { root, scratch } from "../support.ts";
import { browserTest, eventually, PATIENCE_MS, texts } from "../workbench/support.ts";

async function serve(folder) {
  const server = createServer(async (request, response) => {
    const body = await readFile(join(folder, new URL(request.url, "http://localhost").pathname)).catch(() => undefined);
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(request.url)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

browserTest("the page resolves fragments in the browser, and shows markup as text", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 400, height: 240 } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${await serve(root)}/examples/web-page/index.html`);
  for (const words of ["March 9th.", "At seven.", "<b>hm</b>"]) {
    await page.getByLabel("Your turn").fill(words);
    await page.keyboard.press("Enter");
  }
  await eventually(() => texts(page, ".system")).toHaveLength(4);
  expect(await texts(page, "tr")).toEqual(expect.arrayContaining(["slot(day)2027-03-09", "slot(hour)19:00"]));
  expect((await texts(page, ".user")).at(-1)).toBe("<b>hm</b>");
  const reply = await page.locator(".system").last().boundingBox();
  expect(reply.y + reply.height).toBeLessThan(240);
});

const MOST_GZIPPED_BYTES = 100_000;
/** It needs all that OpenDial's language has: entities, patterns, conditions, formulas, parameters and utilities. */
const PLAIN_DOMAIN = `<?xml version="1.0"?>
<!DOCTYPE domain [<!ENTITY unit "euros">]>
<domain>
  <parameters>
    <variable id="theta"><distrib type="gaussian"><mean>2</mean><variance>0.1</variance></distrib></variable>
  </parameters>
  <model trigger="u_u">
    <rule><case>
      <condition><if var="u_u" value="(buy|get) {N} tickets"/><if var="N" relation="&gt;" value="1"/></condition>
      <effect util="2*theta-1"><set var="price" value="({N}+1)*2^2"/></effect>
    </case></rule>
  </model>
  <model trigger="price">
    <rule><case><effect><set var="u_m" value="That is {price} &unit;."/></effect></case></rule>
  </model>
</domain>`;
const scriptFrom = (library) => `import { InputError, loadDomain } from "${library}";
  globalThis.run = async (xml) => {
    const dialogue = await (await loadDomain(xml)).start();
    const { said } = await dialogue.send({ user: "buy 3 tickets" });
    const fault = await loadDomain("<domain>\\n  <model></domain>").catch((error) => error);
    return [...said, fault instanceof InputError && fault.message];
  };`;

/** Runs the plain domain with the folder's page.js, and weighs every script that the browser fetches for that. */
async function expectSmall(folder) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const paths = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  await page.goto(`${await serve(folder)}/index.html`);
  const results = await page.evaluate((xml) => globalThis.run(xml), PLAIN_DOMAIN);
  expect(results).toEqual(["That is 16 euros.", expect.stringMatching(/^domain\.xml:2:3: .*<model> is still open/)]);
  const scripts = await Promise.all(
    paths.filter((path) => path.endsWith(".js")).map((path) => readFile(join(folder, path))),
  );
  expect(scripts.length).toBeGreaterThan(1);
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`The page loads ${bytes} bytes, gzipped.`);
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
}

const PAGE = { "index.html": '<!doctype html><script type="module" src="page.js"></script>' };

browserTest("a page that runs a plain domain from dist/ loads at most 100 kB, gzipped", async () => {
  const folder = scratch({ ...PAGE, "page.js": scriptFrom("./dist/index.js") });
  cpSync(join(root, "dist"), join(folder, "dist"), { recursive: true });
  await expectSmall(folder);
});

browserTest("a page that esbuild has bundled and split loads at most 100 kB, gzipped", async () => {
  const folder = scratch(PAGE);
  const stdin = { contents: scriptFrom("probdial"), resolveDir: root };
  await build({
    stdin,
    entryNames: "page",
    outdir: folder,
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
  });
  await expectSmall(folder);
});
