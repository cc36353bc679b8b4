import type { Span } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import { NONE } from "../../base/value.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { subconditions } from "../../language/rules/rule.ts";
import { writesOf } from "../../language/rules/usage.ts";
import { type Census, tally } from "./census.ts";
import { READING } from "./reading.ts";
import type { Shown } from "./shown.ts";

const NO_MEANING = /^(other|unknown)(\(|$)/i;

/** Whether the latest turn was understood. It needs the turn's trace. */
export type Comprehension = (dialogue: Dialogue) => boolean;

/** An act that is left from an earlier turn does not count. */
function gaveAct(dialogue: Dialogue): boolean {
  const act = dialogue.best(READING.act);
  const isNew = dialogue.last.trace?.some(({ updated }) => updated.has(READING.act)) === true;
  return isNew && act !== undefined && !NO_MEANING.test(act);
}

/** A case without tests holds whatever was said. */
function matchedWords({ last }: Dialogue): boolean {
  return (last.trace?.[0]?.applied ?? [])
    .flatMap(({ groundings }) => groundings.values)
    .flatMap(({ grounding }) => grounding?.firings ?? [])
    .some((firing) => subconditions(firing.case.source.condition).some(({ type }) => type === "test"));
}

export function comprehensionIn({ models }: Definition): Comprehension {
  const writes = models.flatMap(({ rules }) => rules).flatMap(writesOf);
  const hasActs = writes.some(({ variable }) => variable.source === READING.act);
  return hasActs ? gaveAct : matchedWords;
}

/** Counts the user's turn that `dialogue` has just taken. `prompt` is what the system said before it. */
export function noteUserTurn(
  census: Census,
  heard: { words: string; prompt: string; span: Span },
  dialogue: Dialogue,
  isUnderstood: boolean,
): void {
  const { words, prompt, span } = heard;
  const label = dialogue.best(READING.nsuClass);
  census.userTurns++;
  if (label !== undefined) tally(census.classes, label, span);
  if (isUnderstood) return;
  tally(census.notUnderstood, words, span);
  // A class that resolves nothing loses its probability during the turn, so this takes the classifier's own word.
  const arrival = dialogue.last.trace?.find(({ updated }) => updated.has(READING.nsuClass));
  const classified = arrival?.updated.get(READING.nsuClass)?.likeliest() ?? NONE;
  if (classified !== NONE && classified.text !== "NoNsu") {
    tally(census.unresolved, `${classified.text}: ${prompt && `"${prompt}" / `}"${words}"`, span);
  }
}

/** How the latest turn went differently in `before`, the other version: in words, and in most probable values. */
export function differences(before: Dialogue, after: Dialogue, shown: Shown, system: string): string[] {
  const words = ({ last }: Dialogue) => (last.said.length > 0 ? `"${last.said.join(" ")}"` : "nothing");
  const found = words(before) === words(after) ? [] : [`said: ${words(before)} → ${words(after)}`];
  for (const name of new Set([...shown.names(before), ...shown.names(after)])) {
    const [old, current] = [before.best(name) ?? "None", after.best(name) ?? "None"];
    if (name === system || old === current || readValue(old).key === readValue(current).key) continue;
    found.push(`${name}: ${old} → ${current}`);
  }
  return found;
}
