import type { Value } from "../../base/value.ts";
import type { FunctionContext } from "../../language/rules/functions.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Selected, Selection } from "./selection.ts";

/** In a weight, a parameter stays a name, so that one grounding serves while the parameter is learnt. */
export interface ParameterName {
  readonly kind: "parameter";
  readonly name: string;
  readonly id: string;
}

/** One assignment of values to the state's variables, as a rule reads it. Undefined means "not in the state". */
export interface Inputs extends FunctionContext {
  /**
   * True once the rule has read an uncertain variable. All further reads give undefined, the result is thrown away, and
   * the rule runs again for each of the variable's values. Check it before calling a function, whose arguments would be
   * wrong.
   */
  readonly suspended: boolean;
  value(name: string): Value | undefined;
  /** Only the selected part of the value. */
  part<Part extends Selected>(name: string, selection: Selection<Part>): Part | undefined;
  valueOrParameter(name: string): Value | ParameterName | undefined;
  /** The same in every world. With `except`, a set, it is the likeliest value that is neither None nor a member. */
  likeliest(name: string, except: Value | undefined): Value;
  /** The probability of the value that `likeliest` gives. */
  probability(name: string, except: Value | undefined): Value;
  /** The value that the planner is scoring for an action. */
  candidate(name: string): Value | undefined;
  /** For each name in the state that matches, the values of the pattern's slots. */
  matches(range: SlotPattern): readonly (readonly Value[])[];
  random(slot: string): Value;
}
