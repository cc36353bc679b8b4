import { UNMETERED } from "../../base/meter.ts";
import type { Value } from "../../base/value.ts";
import type { Variable } from "../network/variable.ts";
import type { CacheNode } from "./cache.ts";
import { PARAMETER_ID } from "./weights.ts";

/**
 * The variables that were read on the way to a leaf, with their values. Where only a part was read, several values may
 * lead to the leaf, and the likeliest by `chances` is given.
 */
export function valuesRead(
  leaf: CacheNode,
  variables: ReadonlyMap<string, Variable<Value>>,
  chances = (variable: Variable<Value>): Iterable<readonly [Value, number]> => variable.outcomes(),
): Map<string, Value> {
  const path: CacheNode[] = [];
  for (let node = leaf; node.parent; node = node.parent) path.push(node);
  const fitting = new Map<string, readonly Value[]>();
  const likeliest = new Map<string, Value>();
  for (const { parent, answer } of path.reverse()) {
    const input = parent?.input;
    if (!input || !answer) continue;
    const { name, selection } = input;
    if (selection) {
      const variable = variables.get(name);
      const values = fitting.get(name) ?? (variable ? [...likeliestFirst(chances(variable)), ...variable.values] : []);
      fitting.set(
        name,
        values.filter((value) => selection.of(value, UNMETERED).id === answer.id),
      );
    } else if (input.access === "likeliest") likeliest.set(name, answer as Value);
    else if (input.variesByWorld && answer.id !== PARAMETER_ID) fitting.set(name, [answer as Value]);
  }
  const read = new Map(likeliest);
  for (const [name, [value]] of fitting) if (value) read.set(name, value);
  return read;
}

function likeliestFirst(chances: Iterable<readonly [Value, number]>): Value[] {
  return [...chances].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}
