import { type Command, Option } from "commander";
import { Shown } from "../../authoring/replay/shown.ts";
import { faultsOf } from "../../base/diagnostic.ts";
import { splitOutsideBrackets } from "../../base/text.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { Chat } from "../chat/chat.ts";
import { complete, isQuit, obey } from "../chat/commands.ts";
import { Conversation } from "../chat/conversation.ts";
import { Prompt } from "../chat/prompt.ts";
import { Recording } from "../chat/recording.ts";
import { freeName } from "../chat/save.ts";
import { Server } from "../chat/serve.ts";
import { Watcher } from "../chat/watch.ts";
import { promptWizard } from "../chat/wizard.ts";
import { addDomainOptions, type DomainOptions, domainPath, startOptions } from "../domain-options.ts";
import { CHAT_HELP } from "../help.ts";
import { loadHost } from "../host.ts";
import { Output } from "../output.ts";
import { styleFor } from "../style.ts";
import { printable, report } from "../terminal.ts";

interface ChatOptions extends DomainOptions {
  readonly json?: boolean;
  readonly show?: readonly string[];
  readonly watch?: boolean;
  readonly wizard?: boolean;
  readonly record?: string;
}

async function serve(domain: Domain, options: ChatOptions): Promise<void> {
  const server = new Server(domain, startOptions(options), new Shown(options.show));
  const prompt = new Prompt(false);
  const output = new Output();
  for (let line = await prompt.ask(""); line !== undefined; line = await prompt.ask("")) {
    if (line.trim() === "") continue;
    const answer = await server.answer(line, { file: "stdin", line: prompt.count, column: 1 });
    await (output.write(`${printable(answer)}\n`) ?? output.flush());
  }
}

/** The modules stay as they are, with whatever they hold. */
async function reload(chat: Chat, watcher: Watcher): Promise<void> {
  try {
    const domain = await watcher.load();
    report(domain.warnings);
    await chat.reload(domain);
  } catch (cause) {
    report(faultsOf(cause));
    chat.note("The old domain stays in use.");
  }
}

async function converse(domain: Domain, watcher: Watcher, options: ChatOptions): Promise<void> {
  const chat = new Chat(await Conversation.start(domain, startOptions(options)), styleFor());
  const path = options.record ?? (options.wizard ? freeName("wizard") : undefined);
  const recording = path === undefined ? undefined : new Recording(chat, path);
  const prompt = new Prompt(true, (line) => complete(chat, line));
  if (options.wizard) chat.wizard = promptWizard(prompt, chat);
  if (prompt.interactive) chat.note("Type :help for the commands, and Ctrl-D to leave.");
  report(chat.conversation.dialogue.last.warnings);
  chat.follow(options.show);
  chat.resume();
  if (options.watch) void watcher.follow(() => chat.inOrder(() => prompt.interject(() => reload(chat, watcher))));
  try {
    for (;;) {
      const line = await prompt.ask(`${chat.style.user("U:")} `);
      if (line === undefined || isQuit(line)) break;
      if (line.trim() !== "") await chat.inOrder(() => obey(chat, line));
      recording?.touch();
    }
  } finally {
    watcher.stop();
    prompt.close();
  }
}

async function run(path: string | undefined, given: ChatOptions, command: Command): Promise<void> {
  if (path !== undefined && given.domain !== undefined) command.error("error: name one domain");
  const options = { ...given, domain: path ?? given.domain };
  const watcher = new Watcher(domainPath(options), await loadHost(options));
  const domain = await watcher.load();
  report(domain.warnings);
  await (options.json ? serve(domain, options) : converse(domain, watcher, options));
}

export function define(program: Command): void {
  const json = new Option("--json", "for programs: one JSON line in and one out, for any number of dialogues");
  addDomainOptions(
    program
      .command("chat")
      .addHelpText("after", CHAT_HELP)
      .description("Talk with a domain, at a terminal or on a pipe."),
  )
    .argument("[domain]", "the same as --domain")
    .option("--show <variables>", "show how each turn changes these, or * for all", (names) =>
      splitOutsideBrackets(names),
    )
    .option("--watch", "reload the domain when it is saved, and replay the dialogue so far")
    .option("--wizard", "choose the system's actions yourself, and record them for `probdial learn`")
    .option("--record <file>", "keep the inputs in this file (default with --wizard: wizard.jsonl)")
    .addOption(json.conflicts(["watch", "wizard", "record"]))
    .action(run);
}
