import { fail } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Turn } from "../../base/turn.ts";
import { parseNBest } from "../../transcripts/n-best.ts";
import { commandTurn, INPUTS, splitCommand } from "../../transcripts/prompt.ts";
import { faultsOf } from "../model/faults.ts";
import type { Workbench } from "../model/workbench.ts";
import { checkbox, h } from "./dom.ts";

function turnOf(line: string): Turn {
  const command = splitCommand(line);
  if (!command) return { user: parseNBest(line) };
  const { name, argument } = command;
  const hint = didYouMean(name, INPUTS.keys()) ?? `There are :${[...INPUTS.keys()].join(", :")}.`;
  return commandTurn(name, argument) ?? fail("bad-command", `There is no command :${name} here.`, undefined, hint);
}

/** Takes what chat's prompt takes. A line that fails is given back, to be corrected. */
export function composer(bench: Workbench): HTMLElement {
  const input = h("input", { placeholder: "Say something", "aria-label": "Your turn", autocomplete: "off" });
  const send = h("button", { class: "primary" }, "Send");
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (line === "") return;
    try {
      const sending = bench.send(turnOf(line));
      input.value = "";
      if (!(await sending)) input.value ||= line;
    } catch (cause) {
      bench.show({ notice: faultsOf(cause) });
    }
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
