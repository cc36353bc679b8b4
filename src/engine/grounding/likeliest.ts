import { membersOf, NONE, numberValue, type Value } from "../../base/value.ts";
import type { Variable } from "../network/variable.ts";
import { isSame } from "./frame.ts";

const TIE = 1e-12;

/** What `<likeliest>` binds, or None. Of equally likely values it takes the first. */
export function likeliestOf(
  variable: Variable<Value> | undefined,
  except: Value | undefined,
): Record<"likeliest" | "probability", Value> {
  let [likeliest, most] = [NONE, 0];
  for (const [value, probability] of variable?.outcomes() ?? []) {
    const passedOver = except && (value === NONE || membersOf(except).some((member) => isSame(member, value)));
    if (!passedOver && probability > most + TIE) [likeliest, most] = [value, probability];
  }
  return { likeliest, probability: numberValue(most) };
}
