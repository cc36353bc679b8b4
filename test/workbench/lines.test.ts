import { history, undo } from "@codemirror/commands";
import { EditorState, Transaction } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editsOf, withEndsOf, withPlainEnds } from "../../src/workbench/lines.ts";
import { markerLine, merged } from "../../src/workbench/model/merge.ts";

const anyText = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: "max" });
const TEXT = anyText("a", "b", "\n");

test("the edits turn one text into the other", () => {
  const edited = (doc, text) => EditorState.create({ doc }).update({ changes: editsOf(doc, text) }).newDoc;
  fc.assert(
    fc.property(TEXT, TEXT, (old, text) => edited(old, text).toString() === text),
    { seed: 1 },
  );
});

test("after changes on disk above and below an edit, the cursor stays, and undo takes back just that edit", () => {
  let state = EditorState.create({ doc: "one\ntwo\nthree\nfour\n", extensions: history() });
  state = state.update({ changes: { from: 8, to: 13, insert: "mine" }, selection: { anchor: 10 } }).state;
  const { text } = merged(state.doc.toString(), "one\ntwo\nthree\nfour\n", "0\n1\ntwo\nthree\n4\n");
  const changes = editsOf(state.doc.toString(), text);
  state = state.update({ changes, annotations: Transaction.addToHistory.of(false) }).state;
  expect(state.sliceDoc(state.selection.main.head)).toBe("ne\n4\n");
  undo({ state, dispatch: (transaction) => ({ state } = transaction) });
  expect(state.doc.toString()).toBe("0\n1\ntwo\nthree\n4\n");
});

test.each([
  ["neighbouring lines", "A b c", "a B c", "A B c"],
  ["a line, and an addition under it", "a B c", "a b x c", "a B x c"],
  ["a line, and an addition over it", "a B c", "a x b c", "a x B c"],
  ["a deletion beside an edit", "a c", "a b C", "a C"],
  ["the same edit, and one more", "a B C", "a B c", "a B C"],
])("%s merge", (_, ours, theirs, both) => {
  const [mine, base, other, text] = [ours, "a b c", theirs, both].map((each) => each.replaceAll(" ", "\n"));
  expect([merged(mine, base, other), merged(other, base, mine)]).toEqual(Array(2).fill({ text, conflict: false }));
});

test.each([
  ["a\nX\nc", "a\nY\nc", /^a\n<{7}.*\nX\n={7}\nY\n>{7}.*\nc$/],
  ["a\nc", "a\nY\nc", /^a\n<{7}.*\n={7}\nY\n>{7}.*\nc$/],
  ["a\nX\nb\nc", "a\nY\nb\nc", /^a\n<{7}.*\nX\n={7}\nY\n>{7}.*\nb\nc$/],
])("%j and %j conflict", (ours, theirs, text) => {
  expect(merged(ours, "a\nb\nc", theirs)).toEqual({ text: expect.stringMatching(text), conflict: true });
});

test("each of the three markers is found, but not a line that the file already had", () => {
  const base = "a\n=======\nb";
  const lines = ["<<<<<<< in the", "=======", "  >>>>>>> on disk", "========"];
  expect(lines.map((line) => markerLine(`${base}\n${line}`, base))).toEqual([4, 4, 4, undefined]);
});

test("lines keep their ends, however those are mixed", () => {
  expect(withEndsOf("a\r\nb\nc\r\nd\re", "a\nB\nnew\nc\nd\ne\n")).toBe("a\r\nB\nnew\nc\r\nd\re\r");
  const same = fc.property(anyText("a", "b", "\n", "\r\n"), TEXT, (old, text) => {
    expect([withEndsOf(old, withPlainEnds(old)), withPlainEnds(withEndsOf(old, text))]).toEqual([old, text]);
  });
  fc.assert(same, { seed: 1 });
});
