import { readActions } from "../../authoring/learning/wizard-choice.ts";
import { fail, faultsOf } from "../../base/diagnostic.ts";
import type { Style } from "../../base/style.ts";
import { fold } from "../../base/text.ts";
import type { Actions, DecisionReport } from "../../engine/dialogue/result.ts";
import type { Wizard } from "../../engine/dialogue/turn-run.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { report } from "../terminal.ts";
import type { Chat } from "./chat.ts";
import type { Prompt } from "./prompt.ts";

const MOST_CANDIDATES = 20;
const HINT = "Type a number, or NAME=VALUE for an action that is not listed. Enter takes the one marked *.";

function describe(actions: Actions): string {
  return Object.entries(actions)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ^ ");
}

function menu({ candidates, chosen }: DecisionReport, style: Style): string {
  const rows = candidates.slice(0, MOST_CANDIDATES).map(({ actions, utility }, i) => {
    const isPlanned = describe(actions) === describe(chosen);
    const number = `${isPlanned ? "*" : ""}${i + 1}`.padStart(5);
    return `${number}  ${style.faint(utility.toFixed(2).padStart(7))}  ${(isPlanned ? style.strong : style.plain)(describe(actions))}\n`;
  });
  const unlisted = candidates.length - rows.length;
  return rows.join("") + (unlisted > 0 ? `${style.faint(`       (${unlisted} more)`)}\n` : "");
}

/** Throws if the answer names no action. */
function pick(answer: string, decision: DecisionReport, definition: Definition): Actions {
  const { candidates, chosen } = decision;
  if (answer === "") return chosen;
  if (/^\d+$/.test(answer))
    return candidates[Number(answer) - 1]?.actions ?? fail("bad-action", `No action has the number ${answer}.`);
  const named = candidates.find(({ actions }) => fold(Object.values(actions).join(" ^ ")) === fold(answer));
  return named?.actions ?? readActions(answer, definition, decision);
}

/** Lets the person at the prompt choose each action. The domain may be reloaded between two turns. */
export function promptWizard(prompt: Prompt, chat: Chat): Wizard {
  return async (decision) => {
    process.stdout.write(menu(decision, chat.style));
    for (;;) {
      const answer = await prompt.ask("action: ");
      if (answer === undefined) fail("no-choice", "No action was chosen, so the last turn was left out.");
      try {
        return pick(answer.trim(), decision, chat.conversation.domain.definition);
      } catch (cause) {
        report(faultsOf(cause));
        chat.note(HINT);
      }
    }
  };
}
