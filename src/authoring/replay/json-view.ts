import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import { type Marginal, READING } from "./reading.ts";
import type { Shown } from "./shown.ts";
import type { Step } from "./step.ts";

// Lines are built as text: objects keyed by utterances would cost more than the turn that they describe.
const quote = JSON.stringify;

/** To six decimals. A small probability keeps three digits, since it is not 0 and many of them may add up. */
function rounded(probability: number): number {
  return probability < 1e-4 ? Number(probability.toPrecision(3)) : Math.round(probability * 1e6) / 1e6;
}

function marginalJson(marginal: Marginal): string {
  let json = "";
  for (const { value, probability } of marginal) json += `${json && ","}${quote(value)}:${rounded(probability)}`;
  return `{${json}}`;
}

/** The `state` and `parameters` members of a line. */
function stateJson(dialogue: Dialogue, shown: Shown): string {
  let state = "";
  for (const name of shown.names(dialogue)) {
    const marginal = dialogue.marginal(name);
    if (marginal.length > 0) state += `${state && ","}${quote(name)}:${marginalJson(marginal)}`;
  }
  let parameters = "";
  for (const [name, parameter] of dialogue.parameters()) {
    if (shown.includes(name)) parameters += `${parameters && ","}${quote(name)}:${quote(parameter.mean)}`;
  }
  return `"state":{${state}},"parameters":{${parameters}}`;
}

/** The members that describe a step, without the braces, so that a command can add its own. */
export function stepJson({ number, turn, result }: Step, dialogue: Dialogue, shown: Shown): string {
  let json = `"turn":${number},"said":${quote(result.said)}`;
  if (turn?.restart) json += ',"restart":true';
  const sentence = turn?.user === undefined ? undefined : dialogue.best(READING.sentence);
  if (sentence !== undefined) json += `,"sentence":${quote(sentence)}`;
  if (result.approximate) json += ',"approximate":true';
  return `${json},${stateJson(dialogue, shown)}`;
}
