import { expect } from "vitest";
import { InputError } from "../../../src/base/diagnostic.ts";
import { always, effect, given, is, on, set, sets } from "../../language/support.ts";

/** The first diagnostic of the InputError with which `attempt` fails. */
export async function refusal(attempt) {
  const cause = await (async () => (typeof attempt === "function" ? attempt() : attempt))().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(cause).toBeInstanceOf(InputError);
  return cause.diagnostics[0];
}

/** Says what it heard, and counts the utterances in `count`. */
export const ECHO = on(
  "u_u",
  always(sets("u_m", "heard {u_u}")),
  given(is("count", "=", "None"), sets("count", "1")),
  given(is("count", ">", "0"), effect(set("count", "{count}+1"))),
);

/** Asks for an effect on each utterance that begins with "book", and throws on "boom". */
export function desk(more = {}) {
  const [done, ids] = [[], []];
  const module = {
    name: "desk",
    triggers: ["u_u"],
    update(context) {
      const words = context.best("u_u") ?? "";
      if (words.startsWith("book")) context.effect(words);
      if (words.endsWith("boom")) throw new Error("boom");
    },
    perform(payload, id) {
      done.push(payload);
      ids.push(id);
    },
    ...more,
  };
  return { done, ids, options: { modules: [module], id: "ann", history: 5 } };
}
