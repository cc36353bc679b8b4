import { setImmediate as settle } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Output } from "../../src/node/output.ts";

test("lines are made no faster than they are read, and those before a failure are printed", async () => {
  const waiting = [];
  let [made, read] = [0, ""];
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
    waiting.push(() => {
      read += text;
      done();
    });
    return false;
  });
  onTestFinished(() => write.mockRestore());
  function* lines() {
    while (made++ < 100_000) yield "a\x1b";
    throw new Error("bad line");
  }
  const printing = new Output().print(lines()).catch(({ message }) => message);
  await settle();
  expect(made).toBeLessThan(10_000);
  for (; waiting.length > 0; await settle()) waiting.shift()();
  expect([await printing, read === "a\\u001b\n".repeat(100_000)]).toEqual(["bad line", true]);
});
