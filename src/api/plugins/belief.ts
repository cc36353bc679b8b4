// The module `probdial:belief`. Rules see one possible world at a time, so none can tell which value is likeliest.
import { membersOf, readValue, setValue, termValue } from "../../base/value.ts";
import type { Module } from "../../engine/dialogue/module.ts";

/** When `settled^t` is set to a set of names, `belief` gets the likeliest value of each slot: `[origin(Oslo)]`. */
export const beliefModule: Module = {
  name: "probdial:belief",
  triggers: ["settled^t"],
  updates: ["belief"],
  update(context) {
    const terms = membersOf(readValue(context.best("settled^t") ?? "[]")).flatMap(({ text: name }) => {
      const value = context.best(`slot(${name})`);
      return value === undefined ? [] : [termValue(`${name}(${value})`)];
    });
    context.setGiven("belief", [], () => [[setValue(terms), 1]]);
  },
};
