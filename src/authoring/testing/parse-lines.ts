import { isDay } from "../../base/day.ts";
import { fail, type Span } from "../../base/diagnostic.ts";
import { tidy } from "../../base/text.ts";
import { parseAssignment } from "../transcripts/prompt.ts";
import type { Claim, Range, Relation, StandIn, TestSettings } from "./test-file.ts";

const NUMBER = /-?(?:\d+(?:\.\d+)?|\.\d+)/.source;
const RANGE = new RegExp(`^(${NUMBER})(?: ?(?:\\.\\.\\.?|…|–) ?(${NUMBER}))?$`);
const RELATION = / ?(!=|==?) ?| (!?contains) /;

/** Reads `0.5..0.7`, or `0.6` for what rounds to 0.6. A whole number is held to two decimals. */
export function parseRange(text: string): Range | undefined {
  const [, from, to] = RANGE.exec(text.trim()) ?? [];
  if (from === undefined) return undefined;
  if (to !== undefined) return { low: Number(from), high: Number(to) };
  const margin = 0.5 * 10 ** -(from.split(".")[1]?.length ?? 2);
  return { low: Number(from) - margin, high: Number(from) + margin };
}

/** What follows the `?`: `a_u = Inform(Oslo) (0.5..0.7)`. */
export function parseClaim(source: string, span: Span): Claim {
  const text = tidy(source);
  const match = RELATION.exec(text);
  if (!match || match.index === 0) {
    const hint = "Write ? NAME = VALUE, with =, !=, contains or !contains, and perhaps a probability: (0.5..0.7).";
    return fail("bad-check", "This check needs a variable and a relation.", span, hint);
  }
  const variable = text.slice(0, match.index);
  const relation = match[0].trim().replace("==", "=") as Relation;
  const rest = text.slice(match.index + match[0].length);
  const bracket = rest.endsWith(")") ? rest.lastIndexOf(" (") : -1;
  const probability = bracket > 0 ? parseRange(rest.slice(bracket + 2, -1)) : undefined;
  if (!probability) return { variable, relation, value: rest };
  if (probability.low > Math.min(probability.high, 1) || probability.high < 0) {
    fail("bad-check", `No probability is in ${rest.slice(bracket + 1)}.`, span, "Write a range such as (0.5..0.7).");
  }
  return { variable, relation, value: rest.slice(0, bracket), probability };
}

function parseStandIn(module: string, text: string, span: Span): StandIn {
  const [when, then] = text.split(/->|→/).map(parseAssignment);
  if (module === "" || !when || !then || typeof when[1] !== "string") {
    const hint = "Write: module prices: a_m = FindOffer -> a_m = MakeOffer(179)";
    return fail("bad-setting", "This stand-in needs a name, a trigger and an answer.", span, hint);
  }
  return { module, trigger: when[0], pattern: when[1], variable: then[0], value: then[1] };
}

const SETTING = /^(domain|seed|today|recording)\s*:(.*)$|^module\b(.*?)(?::\s(.*))?$/is;

/** `settings`, with what a line such as `seed: 3` adds. Undefined if the line is no setting. */
export function withSetting(settings: TestSettings, line: string, span: Span): TestSettings | undefined {
  const [whole, key, written, module, standIn = ""] = SETTING.exec(line) ?? [];
  if (whole === undefined) return undefined;
  if (key === undefined)
    return { ...settings, standIns: [...settings.standIns, parseStandIn(module.trim(), standIn, span)] };
  const value = written.trim();
  const refuse = (expected: string) => fail("bad-setting", `"${key}" must be ${expected}.`, span);
  switch (key.toLowerCase()) {
    case "domain":
      return { ...settings, domain: value.replace(/^"(.*)"$/, "$1") || refuse("the path of a domain file") };
    case "seed":
      return { ...settings, seed: /^-?\d+$/.test(value) ? Number(value) : refuse("a whole number") };
    case "today":
      return { ...settings, today: isDay(value) ? value : refuse("a day, written YYYY-MM-DD") };
    default:
      return {
        ...settings,
        recording: /^(yes|true)$/i.test(value) || (!/^(no|false)$/i.test(value) && refuse("yes or no")),
      };
  }
}
