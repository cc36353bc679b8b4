import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/browser.mjs";
import { root } from "../support.ts";
import { browserTest, eventually, PATIENCE_MS, texts } from "../workbench/support.ts";

async function serveRoot() {
  const server = createServer(async (request, response) => {
    const body = await readFile(join(root, new URL(request.url, "http://localhost").pathname)).catch(() => undefined);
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
  await page.goto(`${await serveRoot()}/examples/web-page/index.html`);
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
