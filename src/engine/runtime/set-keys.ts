import type { Value } from "../../base/value.ts";

/**
 * As `keyOf`, for thousands of large sets over few members. A set's key takes a sort, so it is made only when a
 * checksum of the members cannot tell the set from all before it.
 */
export function keysOfManySets(): (value: Value) => unknown {
  const numbers = new Map<string, number>();
  const firsts = new Map<number, Value>();
  return (value) => {
    if (value.kind !== "set") return value.key;
    let checksum = 0;
    for (const { key } of value.members) {
      let number = numbers.get(key);
      if (number === undefined) {
        const mixed = Math.imul(numbers.size + 1, 0x9e3779b1);
        number = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
        numbers.set(key, number);
      }
      checksum = (checksum + number) & 0x3fffffff;
    }
    const first = firsts.get(checksum);
    if (first) return first.key === value.key ? first : value.key;
    firsts.set(checksum, value);
    return value;
  };
}
