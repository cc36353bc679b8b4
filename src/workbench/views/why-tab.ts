import type { DecisionReport } from "../../dialogue/result.ts";
import type { Workbench } from "../model/workbench.ts";
import { type Child, fewOf, fill, h } from "./dom.ts";
import { utilityParts } from "./parts.ts";

function decision(report: DecisionReport): Child {
  const bars = fewOf(report.candidates, 6, (candidate) => h("div", { class: "bar" }, utilityParts(report, candidate)));
  return [h("h3", {}, Object.keys(report.chosen).join(", "), h("span", {}, "expected utility")), bars];
}

export function whyTab(bench: Workbench): HTMLElement {
  const body = h("div", { class: "scroll" });
  bench.watch(
    () => [bench.step],
    () => fill(body, bench.step?.result?.decisions.map(decision)),
  );
  return h("div", {}, body);
}
