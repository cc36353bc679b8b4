// Pieces that several panes show.

import { briefPlace } from "../../authoring/graph/graph.ts";
import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import type { Actions } from "../../engine/dialogue/result.ts";
import type { Workbench } from "../model/workbench.ts";
import { button, type Child, h } from "./dom.ts";

export function sourceLink(bench: Workbench, span: Span): HTMLElement {
  const reveal = (event: Event) => {
    event.stopPropagation();
    bench.reveal(span);
  };
  return button(briefPlace(span), reveal, { class: "link", title: `Open ${span.file}` });
}

export function problem(bench: Workbench, { severity, message, hint, span }: Diagnostic): HTMLElement {
  const text = h("span", {}, message, hint && h("span", { class: "hint" }, ` ${hint}`));
  return h("div", { class: `problem ${severity}`, title: severity }, text, span && sourceLink(bench, span));
}

/** Text, a bar that is filled to `share`, and a figure. */
export function barParts(text: Child, share: number, figure: Child): Child {
  return [
    h("span", { class: "text" }, text),
    h("span", { class: "track" }, h("span", { style: `width:${100 * share}%` })),
    h("span", { class: "figure" }, figure),
  ];
}

/** Actions that do nothing are left out. `main` goes without its name. */
function actionsText(actions: Actions, main: string): string {
  const taken = Object.entries(actions).flatMap(([action, value]) =>
    value === "None" ? [] : action === main ? value : `${action} = ${value}`,
  );
  return taken.join(", ") || "None";
}

/** Bars run from the worst of `rivals` to the best, since utilities have no natural zero. */
export function utilityParts(
  actions: Actions,
  main: string,
  utility: number,
  rivals: readonly { utility: number }[],
): Child {
  const best = rivals.reduce((most, each) => Math.max(most, each.utility), utility);
  const worst = rivals.reduce((least, each) => Math.min(least, each.utility), utility);
  const text = actionsText(actions, main);
  return barParts(
    h("span", { title: text }, text),
    best > worst ? (utility - worst) / (best - worst) : 1,
    utility.toFixed(2),
  );
}
