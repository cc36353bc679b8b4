// What a wizard types is learnt from and recorded, so a slip must not pass for an action.
import { fail } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import { bracketStep } from "../../base/text.ts";
import { NONE } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { Actions, DecisionReport } from "../../engine/dialogue/result.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { outlineOfText, valueMentions } from "../check/values.ts";

const ASSIGNMENT = /^([^\s=(]+(?:\([^=]*\))?)\s*=\s*(.*)$/s;

function refuse(message: string, hint?: string): never {
  return fail("bad-action", message, undefined, hint);
}

function isBalanced(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth >= 0; at++) depth += bracketStep(text[at]);
  return depth === 0;
}

function checkValue(definition: Definition, name: string, value: string, proposed: readonly string[]): void {
  if (value === "") refuse(`${name} needs a value.`, "None does nothing.");
  if (name === definition.settings.system) return;
  if (!isBalanced(value)) refuse(`The brackets of ${value} do not match.`);
  const mentions = valueMentions(definition).filter(({ variable }) => matchesWildcard(variable, name));
  const outlines = [...mentions.map(({ outline }) => outline), ...[NONE.text, ...proposed].map(outlineOfText)];
  if (outlines.some((outline) => matchesWildcard(outline, outlineOfText(value)))) return;
  const known = [...new Set([...proposed, ...mentions.map(({ source }) => source)])];
  refuse(`No rule knows ${name} = ${value}.`, didYouMean(value, known) ?? `They know ${known.slice(0, 8).join(", ")}.`);
}

/** The names that the wizard may set: the decision's actions, or where there is none, any that the rules know. */
function namesFor(definition: Definition, decision: DecisionReport | undefined): string[] {
  if (decision) return Object.keys(decision.chosen);
  const known = valueMentions(definition).map(({ variable }) => variable);
  return [...new Set([definition.settings.system, ...known])].filter((name) => name !== definition.settings.user);
}

/**
 * Reads `VALUE` or `NAME = VALUE`, or several with ` ^ ` between them. A bare value is for the decision's first action,
 * or is what to say if no rule asked for a decision.
 */
export function readActions(typed: string, definition: Definition, decision: DecisionReport | undefined): Actions {
  const names = namesFor(definition, decision);
  const pairs = typed.split(/\s\^\s/).map((part) => {
    const [, name = names[0], value = part.trim()] = ASSIGNMENT.exec(part.trim()) ?? [];
    if (!names.some((each) => matchesWildcard(each, name))) {
      const choice = decision ? `This decision chooses ${names.join(" and ")}.` : undefined;
      refuse(`${name} is no action here.`, choice ?? didYouMean(name, names));
    }
    const proposed = new Set(decision?.candidates.map(({ actions }) => actions[name]));
    checkValue(definition, name, value, [...proposed]);
    return [name, value];
  });
  return Object.fromEntries(pairs);
}
