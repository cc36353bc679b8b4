import { Command, CommanderError } from "commander";
import { InputError } from "../base/diagnostic.ts";
import { report } from "./terminal.ts";

/** Each file of commands/ exports `define`, which adds its command to the program. */
interface CommandFile {
  define(program: Command): void;
}

// Loaded on demand, so that a command starts without the code of the others.
const COMMANDS = new Map<string, () => Promise<CommandFile>>([
  ["init", () => import("./commands/init.ts")],
  ["chat", () => import("./commands/chat.ts")],
  ["replay", () => import("./commands/replay.ts")],
  ["test", () => import("./commands/test.ts")],
  ["learn", () => import("./commands/learn.ts")],
  ["simulate", () => import("./commands/simulate.ts")],
  ["workbench", () => import("./commands/workbench.ts")],
  ["graph", () => import("./commands/graph.ts")],
  ["nsu", () => import("./commands/nsu.ts")],
]);

async function main(): Promise<void> {
  const program = new Command("probdial")
    .description("Dialogue under uncertainty, from probabilistic rules.")
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();
  const named = COMMANDS.get(process.argv[2]);
  for (const load of named ? [named] : COMMANDS.values()) (await load()).define(program);
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (cause: NodeJS.ErrnoException) => {
  if (cause.code !== "EPIPE") throw cause;
  process.exit();
});

main().catch((cause: unknown) => {
  if (cause instanceof CommanderError) {
    process.exitCode = cause.exitCode === 0 ? 0 : 2;
  } else if (cause instanceof InputError) {
    report(cause.diagnostics);
    process.exitCode = 1;
  } else {
    throw cause;
  }
});
