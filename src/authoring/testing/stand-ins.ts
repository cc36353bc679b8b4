import type { Module } from "../../engine/dialogue/module.ts";
import { fits } from "./judge.ts";
import type { StandIn } from "./test-file.ts";

/** A module for each name, which answers as the test says. A later line wins, so a test can override its file. */
export function standInModules(standIns: readonly StandIn[]): Module[] {
  return [...new Set(standIns.map(({ module }) => module))].map((name) => {
    const answers = standIns.filter(({ module }) => module === name);
    return {
      name,
      triggers: [...new Set(answers.map(({ trigger }) => trigger))],
      update(context) {
        const updated = new Set(context.updated);
        const due = answers.filter(({ trigger, pattern }) => {
          return updated.has(trigger) && fits(pattern, context.best(trigger) ?? "None");
        });
        for (const [variable, value] of new Map(due.map(({ variable, value }) => [variable, value]))) {
          context.set(variable, value);
        }
      },
    };
  });
}
