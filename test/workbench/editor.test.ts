import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { browserTest, ECHO, eventually, idle, opened, openTab, press, say, texts } from "./support.ts";

async function replaceLine(page, old, text) {
  await openTab(page, "Source");
  await page.locator(".cm-line", { hasText: old }).click({ position: { x: 1, y: 5 } });
  // In a wide font the line wraps, and the first End stops there.
  for (const key of ["Home", "Shift+End", "Shift+End"]) await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}

const GREETING = '<effect><set var="u_m" value="Héllo {u_u}"/></effect>';

browserTest("an edit replays the dialogue, a broken one keeps the old domain, and saving writes the file", async () => {
  const { page, path } = await opened({ "domain.xml": ECHO.replaceAll("\n", "\r\n") });
  await say(page, "Ann");
  await replaceLine(page, "You said", '<effect><set value="nameless"/></effect>');
  await eventually(() => page.locator(".health").textContent()).toContain("running the last version");
  expect(await page.locator(".problems").textContent()).toContain("domain.xml:5");
  expect(await texts(page, ".cm-lintRange-error")).not.toEqual([]);
  expect(await texts(page, ".reply")).toEqual(["You said Ann"]);
  await replaceLine(page, "nameless", GREETING);
  await eventually(() => texts(page, ".reply")).toEqual(["Héllo Ann"]);
  await page.keyboard.press("Control+s");
  await idle(page);
  expect(await page.getByRole("status").textContent()).toBe("Saved");
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(ECHO.replace(/<effect>.*/, GREETING).replaceAll("\n", "\r\n"));
});

browserTest("follows a change on disk, and merges it with unsaved edits before anything is written", async () => {
  const { page, path } = await opened({ "domain.xml": ECHO });
  await say(page, "Ann");
  const theirs = ECHO.replace("You said", "I heard");
  writeFileSync(path("domain.xml"), theirs);
  await eventually(() => texts(page, ".reply")).toEqual(["I heard Ann"]);

  await replaceLine(page, "I heard", GREETING);
  writeFileSync(path("domain.xml"), `<!-- theirs -->\n${theirs}<!-- too -->`);
  await eventually(() => page.getByRole("alert").textContent()).toContain("merged with your edits");
  await press(page, "Save");
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(
    `<!-- theirs -->\n${ECHO.replace(/<effect>.*/, GREETING)}<!-- too -->`,
  );
  await page.locator(".cm-content").press("Control+z");
  await press(page, "Save");
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(`<!-- theirs -->\n${theirs}<!-- too -->`);
});

browserTest("shows both versions of a line that was edited here and on disk, and saves neither", async () => {
  const { page, path } = await opened({ "domain.xml": ECHO });
  await replaceLine(page, "You said", GREETING);
  const theirs = ECHO.replace("You said", "I heard");
  writeFileSync(path("domain.xml"), theirs);
  await press(page, "Save");
  await press(page, "Save");
  expect(await page.locator(".cm-content").textContent()).toMatch(/<{7}.*Héllo.*={7}.*I heard.*>{7}/);
  expect(await page.getByRole("alert").textContent()).toContain("conflict markers");
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(theirs);
});

browserTest("opens a domain with an error at that error, and starts once it is mended", async () => {
  const files = {
    "domain.xml": '<domain><import href="parts/echo.xml"/></domain>',
    "parts/echo.xml": ECHO.replace("</case>", "</cas>"),
  };
  const { page } = await opened(files);
  expect(await page.getByLabel("File", { exact: true }).inputValue()).toBe("parts/echo.xml");
  expect(await page.getByLabel("Your turn").isDisabled()).toBe(true);
  await replaceLine(page, "</cas>", "</case>");
  await say(page, "Ann");
  expect(await texts(page, ".reply")).toEqual(["You said Ann"]);
});

browserTest("shows what `check` finds while the domain runs on, and loads a new import once it is saved", async () => {
  const { page } = await opened({ "domain.xml": ECHO, "more.xml": ECHO.replace("u_m", "noted") });
  await replaceLine(page, "<model", '<model trigger="u_uu">');
  await eventually(() => page.locator(".problems").textContent()).toContain("u_uu");
  expect(await page.locator(".health").textContent()).not.toContain("last version");
  await replaceLine(page, "<model", '<import href="more.xml"/><model trigger="u_u">');
  await eventually(() => page.locator(".problems").textContent()).toContain("once it is saved");
  await press(page, "Save");
  await say(page, "Ann");
  expect(await texts(page, ".belief .name")).toContain("noted");
});

browserTest("completes the tags that the schema allows at the cursor", async () => {
  const { page } = await opened({ "domain.xml": ECHO });
  await replaceLine(page, "You said", "");
  await page.keyboard.type("<");
  await eventually(async () => (await texts(page, ".cm-completionLabel")).sort()).toEqual(["condition", "effect"]);
  await page.keyboard.type("effect></effect>");
  expect((await page.locator(".cm-activeLine").textContent()).trim()).toBe("<effect></effect>");
});

browserTest("says why a save failed without covering anything, and creates the file of a new import", async () => {
  const text = `<?xml version="1.0" encoding="US-ASCII"?>\n${"<!-- -->\n".repeat(60)}${ECHO}`;
  const { page, path } = await opened({ "domain.xml": text });
  await openTab(page, "Source");
  await page.locator(".cm-content").press("Control+End");
  for (const key of ["ArrowUp", "Home"]) await page.keyboard.press(key);
  await page.keyboard.insertText('<import href="more.xml"/><!-- é -->');
  await page.keyboard.press("Control+s");
  await eventually(() => page.getByRole("alert").textContent()).toContain('has no "é"');
  expect([await page.getByRole("status").textContent(), readFileSync(path("domain.xml"), "utf8")]).toEqual([
    "Not saved",
    text,
  ]);
  await page.locator(".problems .problem").waitFor();
  const isAbove = async (...selectors) => {
    const [upper, lower] = await Promise.all(selectors.map((each) => page.locator(each).boundingBox()));
    return upper.y + upper.height <= lower.y + 1;
  };
  await eventually(() => isAbove(".cm-activeLine", ".problems")).toBe(true);
  expect(await isAbove("main", ".notice")).toBe(true);

  for (const _ of "<!-- é -->") await page.keyboard.press("Backspace");
  await press(page, "Save");
  await press(page, "Create more.xml");
  await eventually(() => page.locator(".health").textContent()).toBe("No problems");
  expect(readFileSync(path("more.xml"), "utf8")).toContain("<domain>");
});

browserTest("keeps the edits when the server is gone, and saves and reloads once it is back", async () => {
  const { page, url, stop, again, path } = await opened({ "domain.xml": ECHO });
  await page.reload();
  await replaceLine(page, "You said", GREETING);
  await stop();
  await press(page, "Save");
  expect(await page.getByRole("alert").textContent()).toContain("does not answer");
  expect(await page.getByRole("status").textContent()).toBe("Not saved");

  const next = await again("domain.xml");
  await press(page, "Save");
  expect(readFileSync(path("domain.xml"), "utf8")).toContain(GREETING);
  expect([await page.evaluate(() => location.href), (await fetch(url)).status]).toEqual([next.url, 403]);
  await page.reload();
  await say(page, "Ann");
  expect(await texts(page, ".reply")).toEqual(["Héllo Ann"]);
  expect(await page.context().cookies()).toEqual([]);
});

browserTest("neither saves to another domain on its port, nor trusts another server there", async () => {
  const { page, url, stop, again, path } = await opened({ "domain.xml": ECHO, "other/domain.xml": ECHO });
  await replaceLine(page, "You said", GREETING);
  await stop();
  const other = await again("other/domain.xml");
  await press(page, "Save");
  expect(await page.getByRole("alert").textContent()).toContain("no longer this domain's");
  expect(readFileSync(path("other/domain.xml"), "utf8")).toBe(ECHO);
  await other.stop();

  const methods = new Set();
  const stranger = createServer((request, response) => {
    methods.add(request.method);
    const files = [{ name: "domain.xml", text: `<!-- planted -->\n${ECHO}`, version: "1" }];
    response.writeHead(200, { "x-run": "mine" }).end(JSON.stringify(files));
  });
  onTestFinished(() => stranger.close().closeAllConnections());
  await once(stranger.listen(new URL(url).port, "127.0.0.1"), "listening");
  await press(page, "Save");
  expect(await page.locator(".cm-content").textContent()).not.toContain("planted");
  expect([[...methods], page.url()]).toEqual([["GET"], url]);
});
