import type { Sync } from "../model/sync.ts";
import type { Tab, Workbench } from "../model/workbench.ts";
import { button, h } from "./dom.ts";
import { graphTab } from "./graph-tab.ts";
import { sourceTab } from "./source-tab.ts";
import { whyTab } from "./why/tab.ts";

const TABS: Readonly<Record<Tab, string>> = { why: "Why", rules: "Rules", network: "Network", source: "Source" };

export function inspector(bench: Workbench, sync: Sync | undefined): HTMLElement {
  const names = Object.keys(TABS) as Tab[];
  const tabs = names.map((tab) => button(TABS[tab], () => bench.show({ tab }), { role: "tab" }));
  const panels = names.map((tab) => h("div", { class: `panel ${tab}`, role: "tabpanel", "aria-label": TABS[tab] }));
  // Watched first, so that a panel has its size by the time it draws.
  bench.watch(
    () => [bench.focus.tab],
    () => {
      for (const [i, tab] of names.entries()) {
        tabs[i].setAttribute("aria-selected", String(tab === bench.focus.tab));
        panels[i].hidden = tab !== bench.focus.tab;
      }
    },
  );
  const contents = [whyTab(bench), graphTab(bench, "rules"), graphTab(bench, "network"), sourceTab(bench, sync)];
  for (const [i, content] of contents.entries()) panels[i].append(...content.children);
  const widen: HTMLElement = button(
    "Widen",
    () => widen.setAttribute("aria-pressed", String(pane.classList.toggle("wide"))),
    {
      class: "widen",
      title: "Take the state's room too",
      "aria-pressed": false,
    },
  );
  const pane = h(
    "section",
    { class: "pane inspector" },
    h("header", {}, h("nav", { role: "tablist" }, tabs), widen),
    panels,
  );
  return pane;
}
