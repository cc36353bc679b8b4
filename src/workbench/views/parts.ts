// Pieces that several panes show.
import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import type { Candidate, DecisionReport } from "../../dialogue/result.ts";
import type { Workbench } from "../model/workbench.ts";
import { button, type Child, h } from "./dom.ts";

export function sourceLink(bench: Workbench, span: Span): HTMLElement {
  const reveal = (event: Event) => {
    event.stopPropagation();
    bench.reveal(span);
  };
  return button(`${span.file.replace(/.*\//, "")}:${span.line}`, reveal, { class: "link", title: `Open ${span.file}` });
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

export function actionsText(actions: Candidate["actions"]): string {
  const entries = Object.entries(actions);
  return entries.map(([action, value]) => (entries.length > 1 ? `${action} = ${value}` : value)).join(", ");
}

/** Bars run from the worst candidate to the best, since utilities have no natural zero. */
export function utilityParts({ candidates }: DecisionReport, { actions, utility }: Candidate): Child {
  const [best, worst] = [candidates[0].utility, candidates[candidates.length - 1].utility];
  return barParts(actionsText(actions), best > worst ? (utility - worst) / (best - worst) : 1, utility.toFixed(2));
}
