import type { Attempt, CaseReport, Failure, Fate, Named, WhyNot } from "../../../authoring/explain/explanation.ts";
import { during, listed } from "../../../authoring/explain/wording.ts";
import type { Workbench } from "../../model/workbench.ts";
import { button, type Child, fewOf, h } from "../dom.ts";
import { sourceLink } from "../parts.ts";
import { equations, line, odds, valueMention } from "./mentions.ts";

const MOST_CASES = 20;
const MOST_FATES = 3;

const verdict = (text: string, isGood: boolean) => h("span", { class: `verdict ${isGood ? "fine" : "error"}` }, text);

function failureLines(bench: Workbench, lead: Child, { test, span, found }: Failure): Child {
  const values = found.map(({ name, values }) => ({ name, value: values.join(" | ") }));
  return [line([lead, valueMention(test)], sourceLink(bench, span)), equations("found", values)];
}

function fateLines(bench: Workbench, { case: part }: CaseReport, fate: Fate, follow: (set: Named) => void): Child {
  const says = (text: string) => [
    part.of > 1 ? `Case ${part.number} ` : "It ",
    verdict(text, fate.type === "held"),
    odds(fate.probability),
  ];
  switch (fate.type) {
    case "failed":
      return failureLines(bench, [says("fails"), " at "], fate.failure);
    case "hidden":
      return line([says("is not reached"), `, since case ${fate.by.number} holds`], sourceLink(bench, fate.by.span));
    case "held":
      return [
        line(says("holds"), sourceLink(bench, part.span)),
        equations("sets", fate.sets, follow),
        fate.dropped.map((failure) => failureLines(bench, ["But this ", verdict("is left out", false), ": "], failure)),
      ];
  }
}

function attemptView(
  bench: Workbench,
  turn: number,
  { round, triggeredBy, blockedBy, undecided, chosen, cases }: Attempt,
): HTMLElement {
  // What a round sets arrives in the next.
  const follow = ({ name }: Named) => bench.explain({ variable: name, moment: { turn, round: round + 1 } });
  const heading = line([`In round ${round}, `, h("b", {}, listed(triggeredBy, 3)), " triggered its model"]);
  heading.classList.add("heading");
  return h(
    "li",
    { class: "step" },
    heading,
    blockedBy &&
      line(["But the blocking model ", h("code", {}, blockedBy.id), " came first"], sourceLink(bench, blockedBy.span)),
    fewOf(cases, MOST_CASES, (report) =>
      fewOf(report.fates, MOST_FATES, (fate) => fateLines(bench, report, fate, follow)),
    ),
    undecided && line("No decision was taken: the turn is recorded, or the user has the floor"),
    equations("chosen", chosen, follow),
  );
}

/** What became of each case of a rule, or the trigger that it waited for. */
export function ruleView(bench: Workbench, whyNot: WhyNot, instance: readonly Named[] = []): Child {
  const { rule, model, turn, triggers, updated, lastTriggered, attempts } = whyNot;
  const holds = ({ fates }: CaseReport) => fates.some(({ type }) => type === "held");
  const fired = attempts.some(({ cases, undecided }) => !undecided && cases.some(holds));
  const only =
    attempts[0]?.cases.length === 1 &&
    attempts[0].cases[0].case.of > 1 &&
    `, case ${attempts[0].cases[0].case.number},`;
  const title = [
    "Rule ",
    h("code", {}, rule.id ?? `at line ${rule.span.line}`),
    only,
    " ",
    verdict(fired ? "fired" : "did not fire", fired),
    ` ${during(turn)}`,
  ];
  const last =
    lastTriggered !== undefined &&
    button(`last ran in turn ${lastTriggered}`, () => bench.show({ position: lastTriggered }), { class: "link" });
  const waiting = [
    line(
      ["Its model waits for ", valueMention(listed(triggers, 6, " or ")), ", which was not updated"],
      sourceLink(bench, model.span),
    ),
    line(`The turn updated ${listed(updated, 30) || "nothing"}`, last),
  ];
  return [
    h("div", { class: "title" }, line(title, sourceLink(bench, rule.span)), equations("for", instance)),
    h(
      "ol",
      { class: "chain" },
      attempts.length > 0
        ? attempts.map((each) => attemptView(bench, turn, each))
        : h("li", { class: "step" }, waiting),
    ),
  ];
}
