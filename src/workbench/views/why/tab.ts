import type { Why } from "../../../authoring/explain/explanation.ts";
import { ruleIds } from "../../../authoring/explain/references.ts";
import { unfoldedLinks } from "../../../authoring/explain/tasks/library.ts";
import { faultsOf } from "../../../base/diagnostic.ts";
import { plural } from "../../../base/plural.ts";
import { answerTo, nameOf, type Subject } from "../../model/subject.ts";
import type { Workbench } from "../../model/workbench.ts";
import { button, type Child, fill, h, placeholder } from "../dom.ts";
import { problem } from "../parts.ts";
import { accountView } from "./account.ts";
import { chainView, headingOf } from "./chain.ts";
import { ruleView } from "./rule.ts";

/** How much of a chain is shown. */
interface Extent {
  readonly links: number;
  readonly isFolded: boolean;
}

const AT_FIRST: Extent = { links: 12, isFolded: true };

function whyView(bench: Workbench, why: Why, extent: Extent, extend: (extent: Extent) => void): Child {
  const { account, links, further, turn } = why;
  const told = extent.isFolded ? unfoldedLinks(why) : links;
  const folded = links.length - told.length;
  const more = (label: string, change: Partial<Extent>) =>
    button(label, () => extend({ ...extent, ...change }), { class: "link further" });
  const isCut = further.length > 0 && links.length >= extent.links;
  return [
    account && [h("div", { class: "title" }, headingOf(links[0])), accountView(bench, account, turn)],
    chainView(bench, why, told),
    folded > 0
      ? more(`Show ${plural(folded, "step")} of the library`, { isFolded: false })
      : isCut && more("Follow further back", { links: 2 * extent.links }),
  ];
}

function explanation(bench: Workbench, extent: Extent, extend: (extent: Extent) => void): Child {
  const { session, step, focus } = bench;
  if (!session || !step) return undefined;
  if (!step.result) return step.problems.map((each) => problem(bench, each));
  const why = answerTo(session, step, focus.subject, extent.links);
  if (!why) return placeholder("Say something, then click any value to see where it came from.");
  const instance = focus.subject && "rule" in focus.subject ? focus.subject.instance : undefined;
  if (Array.isArray(why)) return why.map((each) => ruleView(bench, each, instance));
  return whyView(bench, why, extent, extend);
}

/** Where a variable and a rule have the same name, the variable is meant. */
function subjectNamed({ session, step }: Workbench, name: string): Subject | undefined {
  if (name === "" || !session) return undefined;
  const isRule = ruleIds(session.domain.definition).includes(name) || /:\d+$/.test(name);
  return isRule && !step?.names().includes(name) ? { rule: name } : { variable: name };
}

function tools(bench: Workbench): HTMLElement {
  const names = h("datalist", { id: "subjects" });
  const ask = (): void => bench.show({ subject: subjectNamed(bench, input.value.trim()) });
  const input: HTMLInputElement = h("input", {
    class: "gap",
    list: names.id,
    placeholder: "Click any value, or name a variable or a rule",
    "aria-label": "What to explain",
    onchange: ask,
    onkeydown: ({ key }: KeyboardEvent) => key === "Enter" && ask(),
    onfocus: () => {
      const { session, step } = bench;
      const all = session && step ? [...step.names(), ...ruleIds(session.domain.definition)] : [];
      fill(
        names,
        [...new Set(all)].map((value) => h("option", { value })),
      );
      input.select();
    },
  });
  const reset = button("The whole turn", () => bench.show({ subject: undefined }), {
    title: "Explain what the system said",
  });
  bench.watch(
    () => [bench.focus.subject],
    () => {
      input.value = nameOf(bench.focus.subject) ?? "";
      reset.hidden = !bench.focus.subject;
    },
  );
  return h("div", { class: "tools" }, input, names, reset);
}

export function whyTab(bench: Workbench): HTMLElement {
  const body = h("div", { class: "scroll", tabindex: -1, "data-home": true });
  const draw = (extent: Extent) => {
    try {
      fill(body, explanation(bench, extent, draw));
    } catch (cause) {
      fill(
        body,
        faultsOf(cause).map((each) => problem(bench, each)),
      );
    }
  };
  bench.watch(
    () => [bench.focus.tab === "why", bench.step, bench.focus.subject],
    () => {
      if (bench.focus.tab !== "why") return;
      if (body.scrollTop > 0) body.scrollTop = 0;
      draw(AT_FIRST);
    },
  );
  return h("div", {}, tools(bench), body);
}
