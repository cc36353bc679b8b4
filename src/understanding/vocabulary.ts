import type { Assistant, Task } from "../language/tasks/task.ts";
import type { Lexis } from "./kinds/marking.ts";
import type { ReadingsModel } from "./readings/model/format.ts";

/** All that one domain needs to read words and to say them. */
export interface Vocabulary extends Lexis {
  readonly assistant: Assistant;
  /** By their id. */
  readonly tasks: ReadonlyMap<string, Task>;
  /** The models that `<readings>` names. */
  readonly learnt?: readonly ReadingsModel[];
}
