// Misspells each name of a domain in turn, and counts how often `check` marks a slip that the domain's tests notice.
import { readFileSync } from "node:fs";
import { domainOf, inspectDomain } from "../../src/api/load.ts";
import { checkInspection } from "../../src/authoring/check/index.ts";
import { parseTests } from "../../src/authoring/testing/parse.ts";
import { isPassed, runTest } from "../../src/authoring/testing/run.ts";
import { standInModules } from "../../src/authoring/testing/stand-ins.ts";
import { formatDiagnostic, isError } from "../../src/base/diagnostic.ts";
import { Rng } from "../../src/base/rng.ts";
import { fileSource, resolveFile } from "../../src/node/load.ts";

const WORD = String.raw`[A-Za-z][\w^]*(?:-[A-Za-z]\w*)*`;
const NAMING = "var|trigger|of|kind|needs|if|prob|util|likelihood|weight|probability";
/** Where names stand. The words that the user and the system say are none, nor are the ids of rules and models. */
const PLACES = [
  String.raw`(?<=\s(?:${NAMING})="[^"]*)`,
  String.raw`(?<=<(?:variable|task|question)\s[^>]*?(?<=\s)id="[^"]*)`,
  "(?<=[{@])",
  String.raw`(?=${WORD}\()`,
  String.raw`(?<=var="(?!u_[um]")[^"]*"[^<>]*\svalue=")(?=${WORD}")`,
  `(?<=<value[^<>]*>)(?=${WORD}<)`,
];
const NAME = new RegExp(String.raw`(?<![\w^-])(?:${PLACES.join("|")})${WORD}`, "g");

const nextLetter = (letter) => (/[a-y]/i.test(letter) ? String.fromCharCode(letter.charCodeAt(0) + 1) : "e");
const otherCase = (letter) => (letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase());
/** Each takes two neighbouring characters, of which the second may be missing. */
const SLIPS = [
  (_, b) => b,
  (a, b) => a + a + b,
  (a, b) => b + a,
  (a, b) => nextLetter(a) + b,
  (a, b) => otherCase(a) + b,
];

/** For each name in the text, `count` kinds of slip, each at a random letter. */
function* mutantsOf(text, count, rng) {
  const pick = (size) => Math.floor(rng.uniform() * size);
  const blank = (comment) => comment.replace(/./g, " ");
  const lineAt = (at) => text.slice(0, at).split("\n").length;
  for (const { 0: name, index } of text.replace(/<!--.*?-->/gs, blank).matchAll(NAME)) {
    const first = pick(SLIPS.length);
    const tag = text.lastIndexOf("<", index);
    const element = text.startsWith("<value", tag) ? text.lastIndexOf("<variable", tag) : tag;
    for (let i = 0; i < count; i++) {
      const at = pick(name.length);
      const slip =
        name.slice(0, at) + SLIPS[(first + i) % SLIPS.length](name[at], name[at + 1] ?? "") + name.slice(at + 2);
      if (slip === name || slip === "") continue;
      const mutated = text.slice(0, index) + slip + text.slice(index + name.length);
      yield { name, slip, text: mutated, lines: [lineAt(index), lineAt(element)] };
    }
  }
}

/** The domain at `path`, with `changed` in place of the file of that name. */
function inspect(path, changed, modules) {
  const swap = (source) => (source && source.file === changed?.file ? changed : source);
  return inspectDomain(swap(fileSource(path)), { modules, resolve: (href, from) => swap(resolveFile(href, from)) });
}

async function passes(path, changed, tests) {
  const domains = new Map();
  for (const test of tests) {
    const { standIns, seed, today = "2025-01-01" } = test.settings;
    const key = JSON.stringify(standIns);
    if (!domains.has(key)) {
      const inspection = await inspect(path, changed, standInModules(standIns));
      if (inspection.diagnostics.some(isError)) return false;
      domains.set(key, domainOf(inspection));
    }
    if (!isPassed(await runTest(test, domains.get(key), { seed, today }))) return false;
  }
  return true;
}

/** The slips that fail a test in the file beside the domain: how many were marked at their place, and those that were not. */
export async function measureCheck(path, { slips = SLIPS.length, seed = 1, share = 1 } = {}) {
  const testFile = path.replace(/\.xml$/, ".test.txt");
  const tests = [];
  for (const test of parseTests(readFileSync(testFile, "utf8").split("\n"), testFile)) {
    if (await passes(path, undefined, [test])) tests.push(test);
    else console.error(`Left out, since it fails with no slip: ${testFile}: ${test.name}`);
  }
  const sound = await inspect(path);
  const known = new Set((await checkInspection(sound)).map(formatDiagnostic));
  const rng = Rng.seeded(seed);
  const result = { marked: 0, missed: [] };
  for (const [file, original] of sound.definition.sources) {
    if (file.startsWith("probdial:") || !file.endsWith(".xml")) continue;
    for (const { name, slip, text, lines } of mutantsOf(original, slips, rng)) {
      if ((share < 1 && rng.uniform() >= share) || (await passes(path, { file, text }, tests))) continue;
      const news = (await checkInspection(await inspect(path, { file, text }))).filter(
        (each) => !known.has(formatDiagnostic(each)),
      );
      if (news.some(({ span }) => span?.file === file && lines.includes(span.line))) result.marked++;
      else result.missed.push(`${file}:${lines[0]}: ${slip} for ${name}`);
    }
  }
  return result;
}
