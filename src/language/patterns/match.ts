import { enforce } from "../../base/limits.ts";
import type { Spender } from "../../base/meter.ts";
import { bracketStep, endsWord, separates, startsWord } from "../../base/text.ts";
import type { Pattern, Step } from "./pattern.ts";

/** For each slot of a pattern, the text that it must match, or undefined if it is free. */
export type Fills = readonly (string | undefined)[];

/** For slot `i`, where its text starts (`2i`) and ends (`2i + 1`). -1 if it took no part. */
export type Captures = readonly number[];

export const NO_FILLS: Fills = [];
const NO_CAPTURES: number[] = [];
const NO_MATCHES: readonly Captures[] = [];

// The states of `gap`. A space in the pattern stays pending until something after it consumes text, so an optional word
// that is absent needs no space either.
const AT_START = 0;
const JOINED = 1;
const SPACE_PENDING = 2;
const BRACKET = /[()[\]{}]/;

/** Failures are memoised only after this many attempts, since most matches end sooner. */
const ATTEMPTS_BEFORE_MEMO = 300;
const STEPS_PER_CHARACTER = 1 / 8;
const STEPS_PER_ATTEMPT = 1 / 4;

/** Backtracking that tries no step twice at one place, so its time is polynomial. */
class Matcher {
  captures: number[];
  end = 0;
  private attempts = 0;
  private failed: Uint8Array[] | undefined = undefined;
  /** For each slot or wildcard, a start from which every end has failed. Those ends are not tried again. */
  private exhausted: number[] | undefined = undefined;
  private hasBrackets = true;

  constructor(
    private readonly pattern: Pattern,
    private readonly text: string,
    private readonly fills: Fills,
    private readonly whole: boolean,
    private readonly work: Spender | undefined,
  ) {
    work?.spend(text.length * STEPS_PER_CHARACTER);
    this.captures = this.blank();
  }

  blank(): number[] {
    return this.pattern.slots.length === 0 ? NO_CAPTURES : new Array<number>(2 * this.pattern.slots.length).fill(-1);
  }

  run(first: Step, from: number, firstGap: number): boolean {
    const { text } = this;
    let at = from;
    let gap = firstGap;
    for (let step = first; ; step = step.next) {
      if (step.type === "space") {
        if (gap === JOINED) gap = SPACE_PENDING;
        continue;
      }
      if (step.type === "end") {
        this.end = at;
        return this.whole ? at === text.length : endsWord(text, at);
      }
      if (step.type === "choice") {
        for (const option of step.options) if (this.attempt(option, at, gap)) return true;
        return false;
      }
      let start = at;
      if (gap === SPACE_PENDING) start = text.charAt(at) === " " ? at + 1 : -1;
      let literal: string | undefined;
      if (step.type === "literal") literal = step.literal;
      else if (step.type === "slot") literal = this.known(step.slot);
      if (literal !== undefined) {
        if (start < 0 || !text.startsWith(literal, start)) return false;
        at = start + literal.length;
        gap = JOINED;
      } else if (step.type === "slot") {
        return start >= 0 && this.capture(step, start);
      } else if (start >= 0) {
        const last = this.exhausted?.[step.id] ?? text.length;
        if (this.attempts >= ATTEMPTS_BEFORE_MEMO && last > start)
          this.work?.spend((last - start) * STEPS_PER_CHARACTER);
        for (let end = last; end > start; end--) {
          if (this.mayFollow(step.next, end) && this.attempt(step.next, end, JOINED)) return true;
        }
        if (this.exhausted) this.exhausted[step.id] = Math.min(start, last);
      }
    }
  }

  private known(slot: number): string | undefined {
    const start = this.captures[2 * slot];
    return start >= 0 ? this.text.slice(start, this.captures[2 * slot + 1]) : this.fills[slot];
  }

  /** Tries the stretches whose brackets balance, longest first. */
  private capture(step: Step, start: number): boolean {
    const { text, captures } = this;
    let depth = 0;
    let end = start;
    const last = this.exhausted?.[step.id] ?? -1;
    // Without brackets, a later start has no end that the earlier one did not try.
    if (last >= 0 && start >= last && !this.hasBrackets) return false;
    for (; end < text.length && (end !== last || depth > 0); end++) {
      const change = bracketStep(text[end]);
      if (depth + change < 0) break;
      depth += change;
    }
    if (this.attempts >= ATTEMPTS_BEFORE_MEMO) this.work?.spend((end - start) * STEPS_PER_CHARACTER);
    for (; end > start; depth -= bracketStep(text[--end])) {
      if (depth !== 0 || !this.mayFollow(step.next, end)) continue;
      captures[2 * step.slot] = start;
      captures[2 * step.slot + 1] = end;
      if (this.attempt(step.next, end, JOINED)) return true;
    }
    captures[2 * step.slot] = -1;
    if (this.exhausted) this.exhausted[step.id] = start;
    return false;
  }

  /** A one-character lookahead, which rules out most positions without an attempt. */
  private mayFollow(step: Step, at: number): boolean {
    if (this.failed?.[step.id]?.[at]) return (this.failed[step.id][at] & (1 << JOINED)) === 0;
    if (step.type === "literal") return this.text.charAt(at) === step.literal[0];
    return step.type !== "space" || endsWord(this.text, at);
  }

  private attempt(step: Step, at: number, gap: number): boolean {
    if (++this.attempts < ATTEMPTS_BEFORE_MEMO) return this.run(step, at, gap);
    this.work?.spend(STEPS_PER_ATTEMPT);
    // What a repeated slot matches depends on the way here, so a failure says nothing about the next try.
    if (this.pattern.repeatsSlot) {
      if (this.attempts % 1024 === 0) enforce("matching steps", this.attempts, `The pattern "${this.pattern.source}"`);
      return this.run(step, at, gap);
    }
    this.failed ??= new Array(this.pattern.steps);
    if (!this.exhausted) this.hasBrackets = BRACKET.test(this.text);
    this.exhausted ??= new Array(this.pattern.steps);
    this.failed[step.id] ??= new Uint8Array(this.text.length + 1);
    if (this.failed[step.id][at] & (1 << gap)) return false;
    if (this.run(step, at, gap)) return true;
    this.failed[step.id][at] |= 1 << gap;
    return false;
  }
}

/** Most texts lack something that every match has, which is quicker to see than to match. */
function mayMatch({ required, requiredSlots }: Pattern, text: string, fills: Fills): boolean {
  if (!text.includes(required)) return false;
  for (const slot of requiredSlots) {
    const fill = fills[slot];
    if (fill !== undefined && !text.includes(fill)) return false;
  }
  return true;
}

/** Matches all of `text`, which must be folded like the pattern. */
export function match(pattern: Pattern, text: string, fills = NO_FILLS, work?: Spender): Captures | undefined {
  const { start } = pattern;
  if (start.type === "literal") {
    if (start.next.type === "end") return text === start.literal ? NO_CAPTURES : undefined;
    if (!text.startsWith(start.literal)) return undefined;
  } else if (start.type === "slot" && !text.startsWith(fills[start.slot] ?? "")) return undefined;
  if (!mayMatch(pattern, text, fills)) return undefined;
  const matcher = new Matcher(pattern, text, fills, true, work);
  return matcher.run(start, 0, AT_START) ? matcher.captures : undefined;
}

/** Each match between word boundaries, left to right and without overlap. With no free slot, only the first. */
export function search(pattern: Pattern, text: string, fills = NO_FILLS, work?: Spender): readonly Captures[] {
  const { start, required, slots } = pattern;
  if (!mayMatch(pattern, text, fills)) return NO_MATCHES;
  if (pattern.steps === 2 && required.length === 1 && separates(required, 0)) return [NO_CAPTURES];
  const binds = slots.some((_, slot) => fills[slot] === undefined);
  const matcher = new Matcher(pattern, text, fills, false, work);
  const matches: Captures[] = [];
  for (let at = 0; at < text.length || at === 0; at++) {
    if (start.type === "literal") at = text.indexOf(start.literal, at);
    if (at < 0) break;
    if (text.charAt(at) === " " || !startsWord(text, at) || !matcher.run(start, at, AT_START)) continue;
    matches.push(matcher.captures);
    if (!binds) break;
    matcher.captures = matcher.blank();
    at = Math.max(at, matcher.end - 1);
  }
  return matches;
}
