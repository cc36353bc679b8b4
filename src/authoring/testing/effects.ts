import { fail, type Span } from "../../base/diagnostic.ts";
import { fold } from "../../base/text.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { WorldEffect } from "../../engine/dialogue/module.ts";
import type { TurnResult } from "../../engine/dialogue/result.ts";
import { type Mismatch, replacing } from "./judge.ts";
import type { ExpectedEffect } from "./test-file.ts";

// The `!` lines of a test: `! booking {"to": "Oslo"} -> {"reference": "X7"}`.

const HINT = 'Write ! none, or ! MODULE {"to": "Oslo"}, and perhaps -> {"reference": "X7"} or -> error: sold out.';
const STRING_OR_ARROW = /"(?:[^"\\]|\\.)*"|(->|→)/g;

function jsonIn(text: string, span: Span): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail("bad-check", `${text || "What follows the arrow"} is not JSON.`, span, HINT);
  }
}

function parseOutcome(text: string, span: Span): EffectOutcome {
  const [failure, message] = /^error\b:?\s*(.*)$/i.exec(text) ?? [];
  return failure ? { error: message || "failed" } : { result: jsonIn(text, span) };
}

/** What follows the `!`. */
export function parseEffect(text: string, span: Span): Omit<ExpectedEffect, "source" | "span" | "lastLine"> {
  if (/^\s*none\s*$/i.test(text)) return { isNone: true };
  const arrow = [...text.matchAll(STRING_OR_ARROW)].find((match) => match[1]);
  const [, module, payload] = /^([^\s{["]*)\s*(.*)$/s.exec(text.slice(0, arrow?.index).trim()) as RegExpExecArray;
  if (module + payload === "" && !arrow) fail("bad-check", "This line names no effect.", span, HINT);
  return {
    isNone: false,
    module: module || undefined,
    payload: payload === "" ? undefined : jsonIn(payload, span),
    outcome: arrow && parseOutcome(text.slice(arrow.index + arrow[0].length).trim(), span),
  };
}

/** For the turn's `outcomes`. A line without one stands for a success, so that each later line meets its own effect. */
export function outcomesGiven(lines: readonly ExpectedEffect[]): EffectOutcome[] | undefined {
  return lines.some(({ outcome }) => outcome)
    ? lines.map(({ module, outcome }) => ({ module, ...outcome }))
    : undefined;
}

/** An object may leave keys out, and `*` in a text stands for any text. */
function fitsPayload(expected: unknown, actual: unknown): boolean {
  if (typeof expected === "string") return typeof actual === "string" && matchesWildcard(fold(expected), fold(actual));
  if (typeof expected !== "object" || expected === null) return expected === actual;
  if (typeof actual !== "object" || actual === null || Array.isArray(expected) !== Array.isArray(actual)) return false;
  if (Array.isArray(expected) && expected.length !== (actual as unknown[]).length) return false;
  const members = new Map(Object.entries(actual));
  return Object.entries(expected).every(([key, value]) => fitsPayload(value, members.get(key) ?? null));
}

function fitsEffect({ module, payload }: ExpectedEffect, effect: WorldEffect): boolean {
  return (module ?? effect.module) === effect.module && (payload === undefined || fitsPayload(payload, effect.payload));
}

/** A line for each effect, with its outcome unless that is a plain success. */
export function effectLines({ effects, outcomes }: Pick<TurnResult, "effects" | "outcomes">): string[] {
  let next = 0;
  return effects.map(({ module, payload }) => {
    const { result, error } = outcomes[next]?.module === module ? outcomes[next++] : ({} as EffectOutcome);
    const end = error === undefined ? JSON.stringify(result) : `error: ${error.replace(/\s+/g, " ")}`;
    return ["!", module, JSON.stringify(payload), end && `-> ${end}`].filter(Boolean).join(" ");
  });
}

/** An exchange with no `!` line does not care about effects. */
export function judgeEffects(lines: readonly ExpectedEffect[], result: TurnResult): Mismatch | undefined {
  if (lines.length === 0) return undefined;
  const { effects, outcomes } = result;
  const expected = lines.filter(({ isNone }) => !isNone);
  const fits = (i: number) => i < expected.length && fitsEffect(expected[i], effects[i]);
  const isHeard = (i: number) => !expected[i].outcome || outcomes.some(({ module }) => module === effects[i].module);
  const isMet = (_: unknown, i: number) => fits(i) && isHeard(i);
  if (effects.length === expected.length && effects.every(isMet)) return undefined;
  const listed = effectLines(result).map((line, i) => (isMet(line, i) ? expected[i].source : line));
  const actual = listed.length > 0 ? listed : ["! none"];
  const deaf = effects.find((_, i) => fits(i) && !isHeard(i));
  return {
    span: lines[0].span,
    expected: lines.map(({ source }) => source),
    actual,
    note: deaf && `The module "${deaf.module}" has no performed(), so no outcome reaches the dialogue`,
    edits: replacing(lines, actual),
  };
}
