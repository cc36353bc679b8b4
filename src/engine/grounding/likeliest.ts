// What `<likeliest>` binds. If the set `except` is given, its members are skipped, and so is None.
import { membersOf, NONE, numberValue, type Value } from "../../base/value.ts";
import { TIE } from "../network/rounding.ts";
import type { Variable } from "../network/variable.ts";
import { isSame } from "./frame.ts";

function isPassedOver(value: Value, except: Value): boolean {
  return value === NONE || membersOf(except).some((member) => isSame(member, value));
}

/** Of equally likely values it takes the first. -1 if all are passed over. */
function positionOfLikeliest({ values, probabilities }: Variable<Value>, except: Value | undefined): number {
  let best = -1;
  for (let i = 0; i < values.length; i++) {
    const isLikelier = probabilities[i] > (best < 0 ? 0 : probabilities[best]) + TIE;
    if (isLikelier && !(except && isPassedOver(values[i], except))) best = i;
  }
  return best;
}

export function likeliestOf(variable: Variable<Value> | undefined, except: Value | undefined): Value {
  return variable?.values[positionOfLikeliest(variable, except)] ?? NONE;
}

export function probabilityOfLikeliest(variable: Variable<Value> | undefined, except: Value | undefined): Value {
  return numberValue(variable?.probabilities[positionOfLikeliest(variable, except)] ?? 0);
}
