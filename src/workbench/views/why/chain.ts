import type { Cause, Link, Named, Revision, Why } from "../../../authoring/explain/explanation.ts";
import { chance, during, withoutCause } from "../../../authoring/explain/wording.ts";
import { plural } from "../../../base/plural.ts";
import type { Outcome } from "../../../engine/dialogue/module.ts";
import type { Session } from "../../model/session.ts";
import { linkFor, momentOfCause } from "../../model/subject.ts";
import type { Workbench } from "../../model/workbench.ts";
import { button, type Child, fewOf, h } from "../dom.ts";
import { sourceLink } from "../parts.ts";
import { candidateList } from "./decision.ts";
import { equations, line, odds, ruleMention, valueMention } from "./mentions.ts";

const VERBS = { sets: "sets", adds: "adds", strikes: "rules out" } as const;
const MOST_CAUSES = 3;
const MOST_RULES = 8;

const sentence = (phrase: string) => phrase[0].toUpperCase() + phrase.slice(1);

const chanceOf = (outcomes: readonly Outcome[], value: string) =>
  outcomes.find((each) => each.value === value)?.probability ?? 0;

export function headingOf({ variable, value, outcomes }: Link, when?: Child): HTMLElement {
  const heading = line([h("b", {}, variable), " = ", valueMention(value), odds(chanceOf(outcomes, value))], when);
  heading.classList.add("heading");
  return heading;
}

/** One variable of a chain, with what set it and what then revised it. */
class LinkView {
  constructor(
    private readonly bench: Workbench,
    private readonly link: Link,
    /** The first step of a chain is told in more detail than the rest. */
    private readonly isFirst: boolean,
    private readonly follow: (named: Named) => void,
  ) {}

  draw(turn: number): HTMLElement {
    const { bench, link } = this;
    const then = link.turn;
    const when =
      then !== undefined &&
      then !== turn &&
      button(during(then), () => bench.show({ position: then }), { class: "link" });
    const heading = headingOf(link, when);
    return h(
      "li",
      { class: "step" },
      heading,
      this.origin(),
      link.revisions.map((each) => this.revision(each)),
    );
  }

  private origin(): Child {
    const { bench, link, follow } = this;
    const { origin } = link;
    const at = "span" in origin && origin.span && sourceLink(bench, origin.span);
    switch (origin.type) {
      case "initial":
        return line("From the initial state", at);
      case "input":
        return line(origin.from === "user" ? "From the user" : "Set from outside");
      case "module":
        return [line(["Set by the module ", h("code", {}, origin.module)]), equations("given", origin.inputs, follow)];
      case "summary":
        return [line("A summary", at), equations("of", origin.inputs, follow)];
      case "parameter":
        return line(`The mean of a parameter${origin.prior ? `, which was declared with ${origin.prior}` : ""}`, at);
      case "unset": {
        const guess = origin.suggestion === undefined ? "" : ` Did you mean ${origin.suggestion}?`;
        const rules = fewOf(origin.rules, MOST_RULES, (rule) =>
          line(ruleMention(bench, rule), sourceLink(bench, rule.span)),
        );
        return [
          line(origin.rules.length > 0 ? "Nothing has set it yet. These rules can:" : `No rule sets it.${guess}`),
          rules,
        ];
      }
      case "rules":
        return [
          !origin.causes[0].gives && line(sentence(withoutCause(link, origin.keeps))),
          fewOf(
            origin.causes,
            this.isFirst ? MOST_CAUSES : Number(origin.causes[0].gives || !origin.keeps),
            (each) => this.cause(each),
            "effect",
          ),
        ];
      case "decision":
        return [
          line(`Chosen by the ${origin.by}`, h("span", { class: "figure" }, "expected utility")),
          candidateList(bench, link, origin.candidates),
          origin.unlisted > 0 && line(`And ${plural(origin.unlisted, "worse candidate")}`),
          equations("since", origin.inputs, follow),
        ];
    }
  }

  private cause(cause: Cause): Child {
    const { rule, instance, case: part, action, value, probability, overruled, priority, inputs, bindings } = cause;
    const { bench } = this;
    const by = [ruleMention(bench, rule, momentOfCause(this.link), instance), part.of > 1 && `, case ${part.number}`];
    const what = value === this.link.value ? "it" : valueMention(value);
    const lost = overruled && `, overruled at priority ${priority}`;
    return [
      line(["Rule ", by, ` ${VERBS[action]} `, what, odds(probability), lost], sourceLink(bench, part.span)),
      equations("since", inputs, this.follow),
      this.isFirst && equations("with", bindings),
    ];
  }

  private revision({ turn, before, after, predictions, weighers }: Revision): Child {
    const [from, to] = [before, after].map((outcomes) => chance(chanceOf(outcomes, this.link.value)));
    const when = turn === this.link.turn ? "" : ` in turn ${turn}`;
    const evidence = [
      ...predictions.map(({ name }) => ["the prediction ", h("code", {}, name)]),
      ...weighers.map((rule) => ["rule ", ruleMention(this.bench, rule, { turn })]),
    ];
    const reasons = evidence.map((each, i) => [i > 0 && ", ", each]);
    return from !== to && line([`Went from ${from} to ${to}${when}, weighed by `, reasons]);
  }
}

/** From a value back to where it came from. A name leads to its step in the chain, or else to a chain of its own. */
export function chainView(bench: Workbench, why: Why, links: readonly Link[]): HTMLElement {
  const steps = links.map((link) => {
    const follow = (input: Named) => {
      const moment = momentOfCause(link);
      const step = steps[links.indexOf(linkFor(bench.session as Session, why, input, moment) as Link)];
      if (!step) return bench.explain({ variable: input.name, value: input.value, moment });
      step.scrollIntoView({ block: "nearest", behavior: "smooth" });
      step.animate({ backgroundColor: ["var(--accent-wash)", "transparent"] }, 1500);
    };
    return new LinkView(bench, link, link === why.links[0], follow).draw(why.turn);
  });
  return h("ol", { class: "chain" }, steps);
}
