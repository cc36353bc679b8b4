import { fail } from "../../base/diagnostic.ts";
import type { Style } from "../../base/style.ts";
import { fold } from "../../base/text.ts";
import type { Actions, DecisionReport } from "../../engine/dialogue/result.ts";
import type { Wizard } from "../../engine/dialogue/turn-run.ts";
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

/** Undefined if the answer names no action. */
function pick(answer: string, { candidates, chosen }: DecisionReport): Actions | undefined {
  if (answer === "") return chosen;
  if (/^\d+$/.test(answer)) return candidates[Number(answer) - 1]?.actions;
  const named = candidates.find(({ actions }) => fold(Object.values(actions).join(" ^ ")) === fold(answer));
  if (named) return named.actions;
  const pairs = answer.split(/\s\^\s/).map((part) =>
    /^([^=]+)=(.+)$/
      .exec(part)
      ?.slice(1)
      .map((side) => side.trim()),
  );
  // A misspelt name would be recorded as an action that no rule knows.
  const fits = (pair?: string[]): pair is string[] => pair !== undefined && Object.hasOwn(chosen, pair[0]);
  return pairs.every(fits) ? Object.fromEntries(pairs) : undefined;
}

/** Lets the person at the prompt choose each action. */
export function promptWizard(prompt: Prompt, style: Style): Wizard {
  return async (decision) => {
    process.stdout.write(menu(decision, style));
    for (;;) {
      const answer = await prompt.ask("action: ");
      if (answer === undefined) fail("no-choice", "No action was chosen, so the last turn was left out.");
      const actions = pick(answer.trim(), decision);
      if (actions) return actions;
      process.stderr.write(`${HINT}\n`);
    }
  };
}
