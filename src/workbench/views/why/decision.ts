import type { Candidate, Contribution, Link } from "../../../authoring/explain/explanation.ts";
import { chance } from "../../../authoring/explain/wording.ts";
import { type Moment, momentOfCause } from "../../model/subject.ts";
import type { Workbench } from "../../model/workbench.ts";
import { type Child, fewOf, h } from "../dom.ts";
import { sourceLink, utilityParts } from "../parts.ts";
import { amount, line, ruleMention } from "./mentions.ts";

const MOST_CANDIDATES = 5;

function term(bench: Workbench, { rule, utility, probability }: Contribution, moment?: Moment): HTMLElement {
  const product = chance(probability) !== "1.00" && ` ${Number(utility.toFixed(2))} × ${chance(probability)}`;
  const parts = [
    amount(utility * probability),
    ruleMention(bench, rule, moment),
    h("span", { class: "figure" }, product),
  ];
  return line(parts, sourceLink(bench, rule.span));
}

/** Each candidate's expected utility, which opens into what each rule added to it. */
export function candidateList(bench: Workbench, link: Link, candidates: readonly Candidate[]): Child {
  return fewOf(
    candidates,
    MOST_CANDIDATES,
    ({ actions, utility, future, chosen, contributions }) => {
      const picked = Object.fromEntries(actions.map(({ name, value }) => [name, value]));
      return h(
        "details",
        { class: chosen ? "candidate taken" : "candidate", open: chosen },
        h("summary", { class: "bar" }, utilityParts(picked, link.variable, utility, candidates)),
        contributions.map((each) => term(bench, each, momentOfCause(link))),
        future !== 0 && line([amount(future), "from looking ahead"]),
        contributions.length === 0 && future === 0 && line("No rule gives it a utility"),
      );
    },
    "candidate",
  );
}
