// How best to ask again for an answer that was not heard well.
import { sum } from "../../base/sum.ts";
import type { Family } from "./grammar.ts";
import type { Pooled } from "./pool.ts";

/** Each has a wording, `again-` and its name. */
export type Repair = `${Family}${"" | "-first" | "-last"}` | "digits";

/** A part is settled if this share of the likely values agrees on it. */
const SETTLED = 0.9;
/** With less than this, the likely values are too few of all to settle anything. */
const LEAST_MASS = 0.05;

function partsOf(value: string, family: Family): readonly [first: string, last: string] {
  if (family === "date") return [value.slice(5), value.slice(0, 4)];
  const [, first, last = ""] = /^(.*?)(?:[^\p{L}\d+'’]+([\p{L}\d'’]+))?$/u.exec(value) ?? [];
  return [first, last];
}

/** `hasParts` is false for a question that itself asks for one part, such as a surname. */
export function repairOf(values: Pooled["values"], family: Family, hasParts: boolean): Repair {
  if (values.length === 0) return family;
  const whole = family === "code" && !/[A-Z]/.test(values[0].value) ? "digits" : family;
  const mass = sum(values.map(({ probability }) => probability));
  const best = partsOf(values[0].value, family);
  if (!hasParts || mass < LEAST_MASS || (best[1] === "" && family !== "name")) return whole;
  const [isFirstSettled, isLastSettled] = best.map((part, i) => {
    const agreeing = values.filter(({ value }) => partsOf(value, family)[i] === part);
    return part !== "" && sum(agreeing.map(({ probability }) => probability)) >= SETTLED * mass;
  });
  if (isFirstSettled === isLastSettled || (best[1] === "" && !isFirstSettled)) return whole;
  return isFirstSettled ? `${family}-last` : `${family}-first`;
}
