import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { error, InputError } from "../base/diagnostic.ts";
import { PROGRAM_HELP } from "./help.ts";
import { bundled } from "./package-root.ts";
import { report } from "./terminal.ts";

/** Each file of commands/ exports `define`, which adds its command to the program. */
interface CommandFile {
  define(program: Command): void;
}

const GRACE_MS = 1000;

// Loaded on demand, so that a command starts without the code of the others.
const COMMANDS = new Map<string, () => Promise<CommandFile>>([
  ["init", () => import("./commands/init.ts")],
  ["check", () => import("./commands/check.ts")],
  ["chat", () => import("./commands/chat.ts")],
  ["replay", () => import("./commands/replay.ts")],
  ["test", () => import("./commands/test.ts")],
  ["serve", () => import("./commands/serve.ts")],
  ["export", () => import("./commands/export.ts")],
  ["learn", () => import("./commands/learn.ts")],
  ["score", () => import("./commands/score.ts")],
  ["simulate", () => import("./commands/simulate.ts")],
  ["workbench", () => import("./commands/workbench.ts")],
  ["graph", () => import("./commands/graph.ts")],
  ["nsu", () => import("./commands/nsu.ts")],
]);

function printVersion(): void {
  process.stdout.write(`${JSON.parse(readFileSync(bundled("package.json"), "utf8")).version}\n`);
  throw new CommanderError(0, "version", "");
}

async function main(): Promise<void> {
  const program = new Command("probdial")
    .description("Dialogue under uncertainty, from probabilistic rules.")
    .option("-V, --version", "show the version")
    .on("option:version", printVersion)
    .showHelpAfterError("Add --help for the usage.")
    .addHelpText("after", PROGRAM_HELP)
    .exitOverride();
  const named = COMMANDS.get(process.argv[2]);
  for (const load of named ? [named] : COMMANDS.values()) (await load()).define(program);
  await program.parseAsync();
}

function explainFailure(cause: unknown): void {
  if (cause instanceof CommanderError) {
    process.exitCode = cause.exitCode === 0 ? 0 : 2;
  } else if (cause instanceof InputError) {
    report(cause.diagnostics);
    process.exitCode = 1;
  } else {
    throw cause;
  }
}

/** A host's module may hold a connection or a timer, which must not keep a finished command alive. */
async function leaveSoon(): Promise<void> {
  if (process.argv[2] === "workbench") return;
  // Exiting drops whatever a slow reader has yet to take.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((drained) => stream.write("", drained));
  }
  setTimeout(() => process.exit(), GRACE_MS).unref();
}

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure. Node's pipes are sockets, which may be reset.
  if (code === "EPIPE" || code === "ECONNRESET") process.exit();
  report([error("file", `Cannot write the output: ${message}.`)]);
  process.exit(1);
});

main().catch(explainFailure).then(leaveSoon);
