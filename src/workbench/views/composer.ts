import { parseNBest } from "../../authoring/transcripts/n-best.ts";
import { commandTurn, INPUTS, splitCommand } from "../../authoring/transcripts/prompt.ts";
import { fail, faultsOf } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Subject } from "../model/subject.ts";
import type { Workbench } from "../model/workbench.ts";
import { checkbox, h } from "./dom.ts";

/** `NAME` or `NAME = VALUE`. */
function variableNamed(text: string): Subject | undefined {
  const [variable, value] = text.split(/\s*=\s*(.*)/);
  return variable ? { variable, value } : undefined;
}

/** Chat's commands that are no input to the dialogue, and have a meaning here. */
const COMMANDS = new Map<string, (bench: Workbench, argument: string) => unknown>([
  ["why", (bench, asked) => bench.explain(variableNamed(asked))],
  ["why-not", (bench, rule) => bench.explain({ rule })],
  ["undo", (bench) => bench.undo()],
  ["redo", (bench) => bench.redo()],
]);

/** Tells whether the line was taken. */
async function obey(bench: Workbench, line: string): Promise<boolean> {
  const command = splitCommand(line);
  if (!command) return bench.send({ user: parseNBest(line) });
  const { name, argument } = command;
  const turn = commandTurn(name, argument);
  if (turn) return bench.send(turn);
  const known = [...INPUTS.keys(), ...COMMANDS.keys()];
  const hint = didYouMean(name, known) ?? `There are :${known.join(", :")}.`;
  const run = COMMANDS.get(name) ?? fail("bad-command", `There is no command :${name} here.`, undefined, hint);
  await run(bench, argument);
  return true;
}

/** Takes what chat's prompt takes. A line that fails is given back, to be corrected. */
export function composer(bench: Workbench): HTMLElement {
  const input = h("input", {
    placeholder: "Say something",
    "aria-label": "Your turn",
    autocomplete: "off",
    "data-home": true,
  });
  const send = h("button", { class: "primary" }, "Send");
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (line === "") return;
    input.value = "";
    const taken = await obey(bench, line).catch((cause) => bench.show({ notice: faultsOf(cause) }));
    if (!taken) input.value ||= line;
  };
  bench.watch(
    () => [!bench.session],
    () => {
      input.disabled = send.disabled = !bench.session;
      if (document.activeElement === document.body) input.focus();
    },
  );
  const commands = [...INPUTS].map(([name, { usage, about }]) => `:${name} ${usage}: ${about}`).join("\n");
  const help = h("p", { class: "hint", title: commands }, "N-best: ", h("code", {}, "two (0.6); ten (0.3)"));
  const wizard = checkbox("Wizard", (isWizard) => bench.show({ isWizard }), "Pick the system's actions yourself");
  return h("form", { class: "composer", onsubmit }, input, send, help, wizard.element);
}
