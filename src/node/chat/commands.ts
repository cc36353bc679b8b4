import { formatWhy, formatWhyNot } from "../../authoring/explain/index.ts";
import { readNBest } from "../../authoring/transcripts/n-best.ts";
import { commandTurn, INPUTS, splitCommand } from "../../authoring/transcripts/prompt.ts";
import { fail } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import { didYouMean } from "../../base/suggest.ts";
import { splitOutsideBrackets } from "../../base/text.ts";
import type { Chat } from "./chat.ts";
import { freeName } from "./save.ts";

interface Command {
  readonly usage: string;
  readonly about: string;
  run(chat: Chat, argument: string): void | Promise<void>;
}

const namesIn = (argument: string): string[] | undefined =>
  argument ? splitOutsideBrackets(argument, ", ") : undefined;

function state(chat: Chat, argument: string): void {
  const table = chat.state(namesIn(argument));
  if (table) chat.print(table);
  else chat.note(argument ? `${argument} is None.` : "The state is empty.");
}

function show(chat: Chat, argument: string): void {
  chat.follow(argument === "off" ? undefined : (namesIn(argument) ?? ["*"]));
  chat.note(argument === "off" ? "Changes are no longer shown." : "Each turn will show what it changes.");
}

function why(chat: Chat, argument: string, all = false): void {
  const { explainer } = chat.conversation;
  const [name, value] = argument.split(/\s*=\s*(.*)/);
  const explanation = name ? explainer.why(name, { value }) : explainer.whyTurn();
  if (explanation) chat.print(formatWhy(explanation, chat.style, { all }));
  else chat.note("The last turn updated nothing.");
}

function whyNot(chat: Chat, rule: string): void {
  if (rule === "") fail("bad-command", "Write this as :why-not RULE, with its id or as file:line.");
  chat.print(formatWhyNot(chat.conversation.explainer.whyNot(rule), chat.style));
}

function undo(chat: Chat): void {
  const isUndone = chat.conversation.undo();
  chat.note(isUndone ? "Undone." : "There is nothing to undo.");
  if (isUndone) chat.resume();
}

function save(chat: Chat, argument: string): void {
  const path = argument.replace(/^(["'])(.*)\1$/, "$2") || freeName("chat");
  chat.saver.save(chat.conversation, path);
  chat.note(`Saved ${plural(chat.conversation.taken.length, "turn")} to ${path}.`);
}

function help(chat: Chat): void {
  const rows = [...COMMANDS, ...INPUTS, QUIT].map(
    ([name, { usage, about }]) => `  ${`:${name} ${usage}`.padEnd(25)}${about}\n`,
  );
  chat.print(`Type what the user says, or an n-best list: to Oslo (0.6); to Moss (0.3)\n\n${rows.join("")}`);
}

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    state: { usage: "[NAMES]", about: "show the state, or some variables: a_u, slot(*)", run: state },
    show: { usage: "[NAMES|off]", about: "show what each turn changes, from now on", run: show },
    why: { usage: "[NAME[=VALUE]]", about: "explain the last answer, or a variable", run: why },
    "why-all": {
      usage: "[NAME[=VALUE]]",
      about: "the same, with the steps of the library",
      run: (chat, argument) => why(chat, argument, true),
    },
    "why-not": { usage: "RULE", about: "tell what kept a rule from firing: its id, or file:line", run: whyNot },
    undo: { usage: "", about: "take back the last turn", run: undo },
    save: { usage: "[FILE]", about: "save the inputs as .jsonl or .xml, or the chat as a .test.txt", run: save },
    help: { usage: "", about: "show this list", run: help },
  }),
);
const QUIT = ["quit", { usage: "", about: "leave, as Ctrl-D and Ctrl-C do" }] as const;
const NAMES = [...COMMANDS.keys(), ...INPUTS.keys(), QUIT[0]];

export function isQuit(line: string): boolean {
  return /^:(quit|q|exit)$/i.test(line.trim());
}

/** Carries out a line that was typed. */
export async function obey(chat: Chat, line: string): Promise<void> {
  const { name, argument = "" } = splitCommand(line.trim()) ?? {};
  if (name === undefined) return chat.take({ user: readNBest(line) });
  const turn = commandTurn(name, argument);
  if (turn) return chat.take(turn);
  const hint = didYouMean(name, NAMES) ?? ":help lists the commands.";
  return (COMMANDS.get(name) ?? fail("bad-command", `There is no :${name}.`, undefined, hint)).run(chat, argument);
}

/** For the Tab key: commands, and after one of them the names of variables or rules. */
export function complete(chat: Chat, line: string): [string[], string] {
  const word = line.slice(line.lastIndexOf(" ") + 1);
  const { explainer, dialogue } = chat.conversation;
  const names = line.startsWith(":why-not ") ? explainer.ruleIds() : dialogue.names(true);
  const words = word === line ? NAMES.map((name) => `:${name}`) : names;
  return [line.startsWith(":") ? words.filter((each) => each.startsWith(word)) : [], word];
}
