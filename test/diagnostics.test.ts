// Runs an example of each code of docs/diagnostics.md. Commands run in this process, since they print no codes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadDomain } from "../src/api/load.ts";
import { checkDomain } from "../src/authoring/check/index.ts";
import { Explainer } from "../src/authoring/explain/index.ts";
import { formatDiagnostic, InputError } from "../src/base/diagnostic.ts";
import { Workbench } from "../src/workbench/model/workbench.ts";
import { root, scratch } from "./support.ts";

const raised = vi.hoisted(() => []);
vi.mock("../src/base/diagnostic.ts", async (original) => {
  const real = await original();
  const noting =
    (make) =>
    (code, ...rest) => {
      raised.push({ code, message: rest[0] });
      return make(code, ...rest);
    };
  return { ...real, error: noting(real.error), warning: noting(real.warning), fail: noting(real.fail) };
});

const read = (...path) => readFileSync(join(root, ...path), "utf8").replaceAll("\r\n", "\n");
const CAFE = read("domains", "starter", "cafe.xml");

const entries = read("test", "fixtures", "diagnostics.md")
  .split(/^### /m)
  .slice(1)
  .map((text) => {
    const blocks = [...text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)];
    return {
      code: text.split("\n", 1)[0],
      blocks: blocks.map(([, language, file, body]) => ({ language, file, body })),
    };
  });

function wholeDomain(xml) {
  const rules = xml.startsWith("<case") ? `<rule>${xml}</rule>` : xml;
  const models = rules.startsWith("<rule") ? `<model trigger="u_u">${rules}</model>` : rules;
  return /^<(domain|interaction)/.test(models) ? models : `<domain>${models}</domain>`;
}

/** What the user gets to see of a piece of work: its error, and all that it printed. */
async function seen(work) {
  let text = "";
  const keep = (chunk, ...rest) => {
    text += chunk;
    rest.find((each) => typeof each === "function")?.();
    return true;
  };
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, "write").mockImplementation(keep);
  vi.spyOn(console, "error").mockImplementation((...parts) => keep(`${parts.at(-1)}\n`));
  try {
    await work(keep);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    text += cause.message;
  } finally {
    vi.restoreAllMocks();
    process.exitCode = 0;
  }
  return text;
}

async function runScript(body, print) {
  const listening = async (...args) => {
    const domain = await loadDomain(...args);
    const start = domain.start.bind(domain);
    domain.start = async (options) => {
      const dialogue = await start(options);
      dialogue.on("warning", (warning) => print(formatDiagnostic(warning)));
      return dialogue;
    };
    return domain;
  };
  const domain = await listening(CAFE);
  const workbench = new Workbench({ files: [{ name: "cafe.xml", text: CAFE }] });
  const names = { workbench, domain, dialogue: await domain.start(), loadDomain: listening, Explainer };
  await new (async () => {}).constructor(...Object.keys(names), body)(...Object.values(names));
  for (const notice of workbench.focus.notice) print(formatDiagnostic(notice));
}

async function runCommand(line, files) {
  const [, input = "", words] = /^\$ (?:(?:echo|printf) "?(.*?)"? \| )?probdial (.*)/.exec(line);
  const args = words.split(" ");
  const before = process.cwd();
  process.chdir(scratch({ "cafe.xml": CAFE, ...Object.fromEntries(files.map(({ file, body }) => [file, body])) }));
  onTestFinished(() => process.chdir(before));
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(`${input.replaceAll("\\n", "\n")}\n`)]));
  const program = new Command().exitOverride();
  (await import(`../src/node/commands/${args[0]}.ts`)).define(program);
  await program.parseAsync(args, { from: "user" });
}

test.each(entries)("$code", async ({ code, blocks }) => {
  const { language, body } = blocks.at(-1);
  if (language === "xml") {
    const text = wholeDomain(body);
    const { diagnostics } = await checkDomain(text, { resolve: (file) => ({ file, text }) });
    expect(diagnostics.map((each) => each.code)).toEqual([code]);
    return;
  }
  raised.length = 0;
  const lines = body.trimEnd().split("\n");
  const text = await seen((print) =>
    language === "js" ? runScript(body, print) : runCommand(lines[0], blocks.slice(0, -1)),
  );
  const shown = lines.at(-1).replace(/^\/\/ /, "");
  expect(text).toContain(shown);
  expect(raised.filter(({ message }) => shown.endsWith(message)).map((each) => each.code)).toContain(code);
});

test("every code in the source has one example", () => {
  const files = readdirSync(join(root, "src"), { recursive: true }).filter((file) =>
    /^(?!generated).*\.ts$/.test(file),
  );
  const source = files.map((file) => read("src", file)).join("\n");
  const raisedInSource = [...source.matchAll(/\b(?:fail|error|warning|warn)\(\s*"([a-z-]+)",/g)].map(
    ([, code]) => code,
  );
  const shown = entries.map(({ code }) => code);
  expect([...new Set(raisedInSource)].filter((code) => !shown.includes(code))).toEqual([]);
  expect(shown.filter((code, i) => shown.indexOf(code) !== i || !source.includes(`"${code}"`))).toEqual([]);
});

test("the manual explains each of those codes once", () => {
  const firstCells = read("docs", "diagnostics.md").match(/^\| `[^|]+/gm);
  const explained = firstCells.flatMap((cell) => cell.match(/[a-z-]+/g));
  expect(explained.toSorted()).toEqual(entries.map(({ code }) => code).toSorted());
});
