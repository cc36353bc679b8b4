import type { DecisionReport } from "../../engine/dialogue/result.ts";
import type { Workbench } from "../model/workbench.ts";
import { button, fewOf, fill, h } from "./dom.ts";
import { utilityParts } from "./parts.ts";

const MOST_CANDIDATES = 6;

/** The last turn was taken with the planner's choice, which stays a proposal until the wizard has picked. */
export function awaitsWizard({ focus, session }: Workbench): boolean {
  const last = session?.steps.at(-1);
  return focus.isWizard && !!last?.turn && !last.turn.wizard && !session?.isRecorded(last) && !!last.result;
}

function chooser(bench: Workbench, decision: DecisionReport | undefined) {
  const actions = Object.keys(decision?.chosen ?? {});
  const placeholder = decision ? "Another action, or NAME = VALUE" : "What to say, or NAME = VALUE";
  const input = h("input", { placeholder, "aria-label": "The wizard's own action", required: true });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    void bench.overrule(input.value);
  };
  const candidates =
    decision &&
    fewOf(decision.candidates, MOST_CANDIDATES, (candidate) =>
      button(
        utilityParts(candidate.actions, actions[0], candidate.utility, decision.candidates),
        () => bench.overrule(candidate.actions),
        { class: "bar" },
      ),
    );
  const title = decision ? [`Pick ${actions[0]}`, h("span", {}, "expected utility")] : "No rule proposes an action";
  return [h("h3", {}, title), h("div", { class: "bars scroll" }, candidates), h("form", { onsubmit }, input)];
}

export function wizardPanel(bench: Workbench): HTMLElement {
  const panel = h("section", { class: "wizard", "aria-label": "Wizard" });
  bench.watch(
    () => [awaitsWizard(bench), bench.session?.steps.at(-1)],
    () => {
      const { session } = bench;
      panel.hidden = !awaitsWizard(bench);
      const decision = () => session?.steps.at(-1)?.result?.decisions[0];
      fill(panel, session && !panel.hidden && chooser(bench, decision()));
    },
  );
  return panel;
}
