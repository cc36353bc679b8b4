import { VISIBLE } from "../../authoring/replay/reading.ts";
import type { Continuous } from "../../base/continuous.ts";
import { type Bar, type Belief, beliefsOf } from "../model/changes.ts";
import type { Workbench } from "../model/workbench.ts";
import { densityPlot } from "./density-plot.ts";
import { button, type Child, checkbox, fewOf, fill, h, iconButton, placeholder } from "./dom.ts";
import { barParts } from "./parts.ts";
import { breakable, valueTexts } from "./values.ts";

const MOST_VARIABLES = 100;
const MOST_VALUES = 4;
const GROUPS = {
  task: "Task and answers",
  monitored: "Monitored",
  other: "Variables",
  hidden: "Hidden by the domain",
} as const;

function bar(
  bench: Workbench,
  { name, change }: Belief,
  { value, probability, before }: Bar,
  text: Child,
): HTMLElement {
  const step = probability - before;
  const hasMoved = change === "changed" && before > 0 && Math.abs(step) >= VISIBLE;
  const move = hasMoved && h("small", {}, `${step > 0 ? "+" : "−"}${Math.abs(step).toFixed(2)}`);
  const parts = barParts([move, text], probability, probability.toFixed(2));
  return button(parts, () => bench.explain({ variable: name, value }), { class: "bar", title: value.slice(0, 2000) });
}

function row(bench: Workbench, name: string, change: Belief["change"], content: Child): HTMLElement {
  const label = button(breakable(name), () => bench.explain({ variable: name }), {
    class: "name",
    title: `Explain ${name}`,
  });
  const mark = change && h("span", { class: "mark", role: "img", title: change, "aria-label": change });
  return h(
    "div",
    { class: `belief ${change ?? ""}`, "data-name": name },
    mark,
    label,
    h("div", { class: "bars" }, content),
  );
}

function beliefRow(bench: Workbench, belief: Belief): HTMLElement {
  const { name, change, bars, was } = belief;
  if (change === "cleared")
    return row(bench, name, change, h("del", { title: `Now None. It was ${was?.slice(0, 2000)}` }, was));
  const { shared, textOf } = valueTexts(
    bars.map(({ value }) => value),
    change && was,
  );
  const content = fewOf(bars, MOST_VALUES, (each) => bar(bench, belief, each, textOf(each.value)));
  return row(bench, name, change, [
    shared && h("p", { class: "shared", title: "In each of the values" }, shared),
    content,
  ]);
}

function parameterRow(bench: Workbench, [name, parameter]: readonly [string, Continuous]): HTMLElement {
  const earlier = bench.previous?.state.parameters.get(name);
  const plots = fewOf([...parameter.mean.keys()], MOST_VALUES, (i) => densityPlot(parameter, earlier, i));
  return row(bench, name, earlier && earlier !== parameter ? "changed" : undefined, plots);
}

function contents(bench: Workbench, filter: string): Child {
  const { session, step, previous, focus } = bench;
  if (!session || !step)
    return placeholder(bench.isStale ? "The dialogue starts once the domain has no errors." : "Loading…");
  const fits = (name: string) => name.toLowerCase().includes(filter.trim().toLowerCase());
  const beliefs = beliefsOf(session.domain, step, previous).filter(
    ({ name, group }) => fits(name) && (group !== "hidden" || focus.showsHidden),
  );
  const section = <T>(title: string, items: readonly T[], draw: (bench: Workbench, item: T) => Child) =>
    items.length > 0 && [h("h3", {}, title), fewOf(items, MOST_VARIABLES, (item) => draw(bench, item))];
  const sections = [
    ...Object.entries(GROUPS).map(([group, title]) =>
      section(
        title,
        beliefs.filter((each) => each.group === group),
        beliefRow,
      ),
    ),
    section(
      "Parameters",
      [...step.state.parameters].filter(([name]) => fits(name)),
      parameterRow,
    ),
  ];
  return sections.some(Boolean)
    ? sections
    : placeholder(filter ? "No variable has such a name." : "The state is empty.");
}

function stepper(bench: Workbench): Child {
  const move = (label: string, name: string, by: number) =>
    iconButton(label, name, () => bench.show({ position: bench.focus.position + by }));
  const [back, on] = [move("‹", "Previous turn", -1), move("›", "Next turn", 1)];
  const title = h("h2");
  bench.watch(
    () => [bench.step, bench.session?.steps.length],
    () => {
      const [{ position }, last] = [bench.focus, (bench.session?.steps.length ?? 1) - 1];
      fill(title, "State ", h("span", {}, position === 0 ? "at start-up" : `after turn ${position} of ${last}`));
      back.disabled = position === 0;
      on.disabled = position === last;
    },
  );
  return [title, back, on];
}

export function statePane(bench: Workbench): HTMLElement {
  const list = h("div", { class: "beliefs scroll", tabindex: -1, "data-home": true });
  const filter = h("input", {
    type: "search",
    placeholder: "Filter by name",
    "aria-label": "Filter",
    oninput: () => bench.show(),
  });
  const hidden = checkbox(
    "Hidden",
    (showsHidden) => bench.show({ showsHidden }),
    "Also the variables that the domain hides",
  );
  const inputs = () => [bench.step, bench.isStale, bench.focus.showsHidden, filter.value];
  bench.watch(inputs, () => fill(list, contents(bench, filter.value)));
  bench.watch(
    () => [...inputs(), bench.focus.subject],
    () => {
      const { subject } = bench.focus;
      const chosen = subject && "variable" in subject ? subject.variable : undefined;
      for (const each of list.querySelectorAll<HTMLElement>(".belief"))
        each.classList.toggle("chosen", each.dataset.name === chosen);
    },
  );
  return h(
    "section",
    { class: "pane state" },
    h("header", {}, stepper(bench)),
    list,
    h("footer", {}, filter, hidden.element),
  );
}
