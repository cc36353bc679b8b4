import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { fail } from "../../base/diagnostic.ts";
import { onFile, readText } from "../files.ts";
import { bundled } from "../package-root.ts";
import { printable } from "../terminal.ts";
import { writeWhole } from "../write.ts";

/** Double quotes are what every shell understands. */
const typed = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

function init(folder: string, { task }: { task?: boolean }): void {
  const starter = bundled("domains", task ? "starter-task" : "starter");
  const names = readdirSync(starter).sort().reverse();
  const taken = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (taken)
    fail("file-exists", `${taken} is already there, so nothing was written.`, undefined, "Name another folder.");
  onFile("write", folder, () => mkdirSync(folder, { recursive: true }));
  for (const name of names) writeWhole(join(folder, name), readText(join(starter, name)));
  const [domain, test] = names.map((name) => join(folder, name));
  const next = [`probdial chat --domain ${typed(domain)} --watch`, `probdial test ${typed(folder)}`];
  process.stdout.write(printable(`Wrote ${domain} and ${test}. Now try:\n\n  ${next.join("\n  ")}\n`));
}

export function define(program: Command): void {
  program
    .command("init")
    .description("Write a small working domain, with its test.")
    .argument("[folder]", "where to write them", ".")
    .option("--task", "declare an assistant as tasks, and not as rules")
    .action(init);
}
