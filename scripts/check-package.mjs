// Installs the package into empty folders, from `npm pack` and from this repository's git URL, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const MOST_MEGABYTES = 25;
const CLINIC = "node_modules/probdial/domains/clinic/clinic";
const PROGRAM = `
import { type Dialogue, loadDomain } from "probdial";
import { bundled, loadDomainFile } from "probdial/node";
import { loadNsuClassifier } from "probdial/nsu";
import { createService } from "probdial/service";
import { openStore } from "probdial/store";
import { Explainer, formatWhy } from "probdial/tools";

const domain = await loadDomainFile(bundled("domains", "examples", "hello.xml"));
const dialogue: Dialogue = await domain.start({ explain: true });
const explainer = new Explainer(domain, dialogue);
const said: readonly string[] = (await dialogue.send({ user: "I am Ada" })).said;
const context = [{ speaker: "A", text: "Where are you going?" }];
const { label } = (await loadNsuClassifier()).classify({ context, speaker: "B", text: "To Oslo." });
console.log(said[0], label, formatWhy(explainer.why("a_u")));
const store = await openStore("hello.dialogues");
await createService(domain, { store }).close();
await store.close();
// @ts-expect-error: without real types, this would compile.
await loadDomain(7).catch(() => {});
`;

const scratch = mkdtempSync(join(tmpdir(), "probdial package "));
const run = (cwd, command, args, input = "") => execFileSync(command, args, { cwd, input, encoding: "utf8" });
// npm and npx are scripts, which Windows cannot start by name. This one knows where it is.
const npm = (cwd, args, input) => run(cwd, process.execPath, [process.env.npm_execpath, "--silent", ...args], input);

const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);

async function checkService(cwd) {
  const args = ["node_modules/probdial/dist/cli.cjs", "serve", `${CLINIC}.xml`, "--module", `${CLINIC}.mjs`, "-p", "0"];
  const server = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const [url] = await Promise.race([once(server.stdout, "data"), closed]);
    const body = '{"user": "I need to see a doctor"}';
    const response = await fetch(`${String(url).trim()}/dialogues/ann/turns/1`, { method: "PUT", body });
    assert.match(await response.text(), /What is your full name/);
  } finally {
    server.kill();
    await closed;
  }
}

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  npm(folder, ["install", source]);
  const megabytes = sizeOf(join(folder, "node_modules")) / 1e6;
  assert(megabytes < MOST_MEGABYTES, `An install takes ${megabytes} MB.`);
  const probdial = (args, input) => npm(folder, ["exec", "--no", "--", "probdial", ...args], input);
  assert.match(probdial(["replay", "node_modules/probdial/transcripts/denver.txt"]), /ShortAns/);
  assert.match(probdial(["chat"], "I want to fly to Denver\n"), /Where are you leaving from/);

  const clinic = ["-d", `${CLINIC}.xml`, "--module", `${CLINIC}.mjs`];
  probdial(["replay", "node_modules/probdial/transcripts/denver.txt", ...clinic, "--html", "report.html"]);
  assert.match(readFileSync(join(folder, "report.html"), "utf8"), /"modules":\[\{"name":"clinic.mjs"/);

  writeFileSync(join(folder, "use.ts"), PROGRAM);
  const options = ["--strict", "--module", "nodenext", "--target", "es2023"];
  run(folder, process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...options, "use.ts"]);
  assert.match(run(folder, process.execPath, ["use.js"]), /^Nice to meet you, Ada! ShortAns .*Introduce\(Ada\)/s);
  await checkService(folder);
  console.log(`From ${name}: replay, chat, serve and the typed library work, in ${megabytes.toFixed(1)} MB.`);
}

try {
  const tarball = npm(".", ["pack", "--pack-destination", scratch]).trim().split("\n").at(-1);
  await check("npm pack", join(scratch, tarball));
  await check("git", `git+${pathToFileURL(resolve("."))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
