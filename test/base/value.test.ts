import fc from "fast-check";
import { expect, test } from "vitest";
import { pieceOf, readValue } from "../../src/base/read-value.ts";
import { areEqual, keyOf, membersOf, setValue } from "../../src/base/value.ts";

const atom = fc.oneof(fc.constantFrom("None", "true", "1", "1.0", "[1]", "Å", "å"), fc.stringMatching(/^[a-dA][a-e]$/));
const listing = fc.array(atom, { maxLength: 30, size: "max" }).map((members) => `[${members}]`);
const value = fc.oneof(atom, listing).map(readValue);

test("a set has the first of each of its equal members, however many there are", () => {
  const property = fc.property(fc.array(value), (values) => {
    const all = values.flatMap(membersOf);
    const firsts = all.filter(({ key }, i) => all.map(keyOf).indexOf(key) === i);
    expect(membersOf(setValue(values)).map(({ id }) => id)).toEqual(firsts.map(({ id }) => id));
  });
  fc.assert(property, { seed: 1 });
});

test("values are equal just when their keys are", () => {
  const property = fc.property(value, value, (a, b) => {
    for (const other of [b, readValue(a.text), setValue(membersOf(a).toReversed())]) {
      expect(areEqual(a, other)).toBe(a.key === other.key);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("each stretch of a value reads as it would by itself", () => {
  const whole = readValue("Go(İzmir’s ΟΔΟΣ, NONE, [a, A], 04) True");
  const { text } = whole;
  for (let start = 0; start < text.length; start++) {
    for (let end = start + 1; end <= text.length; end++) {
      const [piece, alone] = [pieceOf(whole, start, end), readValue(text.slice(start, end))];
      expect([piece.id, piece.folded]).toEqual([alone.id, alone.folded]);
    }
  }
});
