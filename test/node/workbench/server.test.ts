import { chmodSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { probdial, scratch } from "../../support.ts";
import { ECHO, served } from "../../workbench/support.ts";

/** Unlike fetch, it lets a test set any header. It passes on the secret of `url`. */
const ask = (url, path, { body, ...options } = {}) =>
  new Promise((resolve, reject) => {
    request(url, { path: path + new URL(url).search, agent: false, ...options }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on("error", reject)
      .end(body);
  });
const list = async (url) => JSON.parse((await ask(url, "/files")).body);
const put = (url, { name, text, version }, headers) =>
  ask(url, "/files", { method: "PUT", headers, body: JSON.stringify({ name, text, version }) });
const importing = (...hrefs) => `<domain>${hrefs.map((href) => `<import href="${href}"/>`).join("")}</domain>`;

test("refuses other origins and host names, and changes nothing for them", async () => {
  const { url, path } = await served({ "domain.xml": ECHO });
  const { port, origin, hostname } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  const [file] = await list(url);
  const strangers = [
    { host: `example.test:${port}` },
    { host: `localhost.example.test:${port}` },
    { origin: "http://example.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of strangers) {
    const replies = [
      ask(url, "/", { headers }),
      ask(url, "/files", { headers }),
      put(url, { ...file, text: "" }, headers),
    ];
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([403, 403, 403]);
  }
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(ECHO);
  expect((await ask(url, "/", { headers: { host: `localhost:${port}` } })).status).toBe(200);
  expect((await put(url, file, { origin })).status).toBe(200);
});

test("serves and writes only the domain's own files", async () => {
  const files = {
    "d/domain.xml": importing("../common.xml"),
    "common.xml": ECHO,
    "d/new.xml": ECHO,
    "d/notes.txt": "private",
    "other.xml": "private",
  };
  const { url, path } = await served(files, ["d/domain.xml"]);
  symlinkSync(path("other.xml"), path("d/link.xml"));
  const [main, ...others] = await list(url);
  expect(others.map(({ name }) => name)).toEqual(["../common.xml"]);
  for (const name of ["/notes.txt", "/new.xml", "/../other.xml"]) expect((await ask(url, name)).status).toBe(404);
  expect((await put(url, { name: "new.xml", text: "", version: "" })).status).toBe(403);

  const outsiders = ["notes.txt", "../other.xml", "link.xml"];
  await put(url, { ...main, text: importing("new.xml", ...outsiders) });
  const after = await list(url);
  expect(after.find(({ name }) => name === "new.xml").text).toBe(ECHO);
  expect(JSON.stringify(after)).not.toContain("private");
  for (const name of outsiders) expect((await put(url, { name, text: "", version: "" })).status).toBe(403);
});

test("does not write over a change that was made elsewhere", async () => {
  const { url, path } = await served({ "domain.xml": ECHO });
  const { headers, body } = await ask(url, "/files");
  const unchanged = { headers: { "if-none-match": headers.etag } };
  expect((await ask(url, "/files", unchanged)).status).toBe(304);
  writeFileSync(path("domain.xml"), "<domain/>");
  expect((await ask(url, "/files", unchanged)).status).toBe(200);
  expect((await put(url, { ...JSON.parse(body)[0], text: "mine" })).status).toBe(409);
  expect(readFileSync(path("domain.xml"), "utf8")).toBe("<domain/>");
});

test("without this run's secret, nothing is read or written", async () => {
  const { url, path } = await served({ "domain.xml": ECHO });
  const other = new URL((await served({ "domain.xml": ECHO })).url).search;
  const [file] = await list(url);
  for (const guess of ["?", "?secret=", other, url.slice(0, -1), `${url}0`, `?secret=${"é".repeat(16)}`]) {
    const wrong = new URL(guess, url).href;
    for (const reply of [await ask(wrong, "/"), await ask(wrong, "/files"), await put(wrong, { ...file, text: "" })]) {
      expect(reply).toMatchObject({ status: 403, body: expect.stringContaining("Open the whole address") });
      expect(reply.headers).not.toHaveProperty("x-proof");
    }
  }
  expect(readFileSync(path("domain.xml"), "utf8")).toBe(ECHO);
});

test("the secret is in no cookie, referrer or file, and the key is its owner's alone", async () => {
  const { url, path } = await served({ "domain.xml": ECHO });
  const { headers } = await ask(url, "/");
  expect([headers["set-cookie"], headers["referrer-policy"]]).toEqual([undefined, "same-origin"]);
  const key = path("state/probdial/workbench-key");
  expect(readFileSync(key, "utf8")).not.toContain(new URL(url).searchParams.get("secret"));
  expect(statSync(key).mode & 0o777).toBe(0o600);
});

test("serves, and still asks for the secret, where no key can be kept", async () => {
  const { url } = await served({ "domain.xml": ECHO, state: "not a folder" });
  expect([(await ask(url, "/")).status, (await ask(new URL(url).origin, "/")).status]).toEqual([200, 403]);
});

test("writes through a link, keeps the file's mode, and can bring back a deleted file", async () => {
  const { url, path } = await served({ "domain.xml": ECHO, "real.xml": ECHO });
  rmSync(path("domain.xml"));
  expect((await put(url, { ...(await list(url))[0], text: ECHO })).status).toBe(200);
  rmSync(path("domain.xml"));
  symlinkSync(path("real.xml"), path("domain.xml"));
  chmodSync(path("real.xml"), 0o640);
  await put(url, { ...(await list(url))[0], text: "<domain/>" });
  expect(readFileSync(path("real.xml"), "utf8")).toBe("<domain/>");
  expect([lstatSync(path("domain.xml")).isSymbolicLink(), statSync(path("real.xml")).mode & 0o777]).toEqual([
    true,
    0o640,
  ]);
});

test("answers a bad request with its reason, and goes on", async () => {
  const { url } = await served({ "domain.xml": ECHO });
  expect((await ask(url, "/files", { method: "PUT", body: "{" })).body).toContain("not JSON");
  expect((await ask(url, "/files", { method: "PUT", body: '{"name":"domain.xml"}' })).status).toBe(422);
  expect(await list(url)).toHaveLength(1);
});

test("never writes to the bundled domain", async () => {
  const { url } = await served({}, []);
  expect((await put(url, (await list(url))[0])).status).toBe(403);
});

test("says what is wrong with the command line before it serves anything", async () => {
  const { url, env } = await served({ "domain.xml": ECHO });
  const cwd = scratch({ "domain.xml": ECHO, "db.mjs": 'import "node:fs";' });
  const run = (...args) => probdial(["workbench", ...args], { cwd, env, timeout: 60_000 });
  expect(run("missing.xml")).toMatchObject({ status: 1, stderr: expect.stringContaining("Cannot read missing.xml") });
  expect(run("domain.xml", "--port", new URL(url).port).stderr).toContain("it is in use");
  expect(run("domain.xml", "--port", "70000").status).toBe(2);
  expect(run("domain.xml", "--module", "db.mjs").stderr).toMatch(/^db.mjs:1:8: error: .*browser.*"node:fs"/);
});

test.each([
  ["a.js", "\nlet a = ;", /^a.js:2:9: error: /],
  ["a.ts", "\nlet a: number = ;", /^a.ts:2:\d+: error: /],
  ["a.js", "\nimport './gone.js';", /^a.js:2:8: error: Cannot find ".\/gone.js"/],
  ["a.js", 'import "absent";', /^a.js:1:8: error: Cannot find "absent"/],
])("places a fault in the module %s: %j", (name, code, message) => {
  const cwd = scratch({ "domain.xml": ECHO, [name]: code });
  expect(probdial(["workbench", "domain.xml", "--module", name], { cwd, timeout: 60_000 }).stderr).toMatch(message);
});
