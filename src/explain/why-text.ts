import { plural } from "../base/plural.ts";
import type { Outcome } from "../dialogue/module.ts";
import type { Style } from "../replay/style.ts";
import { candidateLines } from "./decision-text.ts";
import type { Cause, Link, Named, Origin, Revision, Why } from "./explanation.ts";
import {
  BRIEF,
  caseOf,
  chance,
  during,
  equation,
  fitted,
  listed,
  PLAIN,
  place,
  shown,
  titled,
  unlessSure,
} from "./wording.ts";

type OriginOf<T extends Origin["type"]> = Extract<Origin, { type: T }>;

const MOST_CAUSES = 4;
const MOST_RULES = 8;
const MOST_REVISIONS = 3;

function distribution(outcomes: readonly Outcome[], width: number): string {
  const each = outcomes.map(({ value, probability }) => shown(value, width - 8) + unlessSure(probability));
  return fitted(each, width, " | ");
}

/** Writes the lines of one link. The first link of a chain is told in `full`. */
class LinkWriter {
  constructor(
    private readonly link: Link,
    private readonly full: boolean,
    private readonly style: Style,
  ) {}

  lines(turn: number): string[] {
    const { link, style } = this;
    const outcomes = link.outcomes.toSorted((a, b) => Number(b.value === link.value) - Number(a.value === link.value));
    const when = link.turn === undefined || link.turn === turn ? "" : `  ${during(link.turn)}`;
    const values = distribution(outcomes, Math.max(BRIEF, style.width - link.variable.length - when.length - 4));
    return [
      `${style.strong(link.variable)} = ${style.plain(values || "None")}${when && style.faint(when)}`,
      ...this.origin(link.origin),
      ...link.revisions.slice(-MOST_REVISIONS).flatMap((revision) => this.revision(revision)),
    ];
  }

  private line(text: string, note = "", depth = 1): string {
    const { plain, faint } = this.style;
    return `${"  ".repeat(depth)}${text && plain(text)}${note && faint(`${text && "  "}${note}`)}`;
  }

  private given(word: string, values: readonly Named[]): string[] {
    const each = values.map((value) => equation(value, values.length > 1 ? BRIEF : 2 * BRIEF));
    return each.length === 0 ? [] : [this.line("", `${word} ${fitted(each, this.style.width - 10)}`, 2)];
  }

  private origin(origin: Origin): string[] {
    switch (origin.type) {
      case "initial":
        return [this.line("from the initial state", origin.span && place(origin.span))];
      case "input":
        return [this.line(origin.from === "user" ? "from the user" : "set from outside")];
      case "module":
        return [this.line(`set by the module ${origin.module}`), ...this.given("given", origin.inputs)];
      case "summary": {
        const members = origin.inputs.map(({ name }) => name);
        return [this.line(`gathers ${fitted(members, 2 * BRIEF) || "nothing"}`, place(origin.span))];
      }
      case "parameter": {
        const learnt = origin.prior === undefined ? "" : `, which was ${origin.prior} before it learnt`;
        return [this.line(`the mean of a parameter${learnt}`, origin.span && place(origin.span))];
      }
      case "unset":
        return this.unset(origin);
      case "rules":
        return this.rules(origin);
      case "decision": {
        const { by, candidates, unlisted, inputs } = origin;
        const idle = by === "planner" && candidates[0].actions.every(({ value }) => value === "None");
        return [
          this.line(`${idle ? "no action was worth taking" : `chosen by the ${by}`}. Expected utilities:`),
          ...candidateLines(candidates, unlisted, this.link.variable, this.style),
          ...this.given("since", inputs),
        ];
      }
    }
  }

  private unset({ rules, suggestion }: OriginOf<"unset">): string[] {
    if (this.link.value !== "None") return [this.line("set before the oldest turn that is kept")];
    if (rules.length === 0) return [this.line(`no rule sets it.${suggestion ? ` Did you mean ${suggestion}?` : ""}`)];
    return [
      this.line("nothing has set it yet. Ask why-not of a rule that can:"),
      ...rules.slice(0, MOST_RULES).map((rule) => this.line(titled("rule", rule), place(rule.span), 2)),
      ...(rules.length > MOST_RULES ? [this.line("", `and ${rules.length - MOST_RULES} more`, 2)] : []),
    ];
  }

  private rules({ causes, keeps }: OriginOf<"rules">): string[] {
    const { full } = this;
    const unexplained = keeps ? "kept from before, where no rule set it" : "left None, where no rule set it";
    const told = causes.slice(0, full ? MOST_CAUSES : 1);
    const rest = new Set(causes.slice(told.length).map(({ rule }) => rule.id ?? place(rule.span)));
    const more = `and ${plural(causes.length - told.length, "more value")}, from ${listed([...rest], 5)}`;
    return [
      ...(causes[0].gives ? [] : [this.line(unexplained)]),
      ...told.flatMap((cause) => this.cause(cause, told.length === 1)),
      ...(full && rest.size > 0 ? [this.line("", more)] : []),
    ];
  }

  private cause(cause: Cause, alone: boolean): string[] {
    const { rule, action, value, probability, overruled, priority } = cause;
    const by = caseOf(rule, cause.case);
    const verb = action === "strikes" ? "rules out" : action;
    const what = alone && value === this.link.value ? `set by ${by}` : `${by} ${verb} ${shown(value, BRIEF)}`;
    const lost = overruled ? `, but is overruled${priority === 1 ? "" : ` (priority ${priority})`}` : "";
    const bindings = this.full ? cause.bindings.filter((binding) => binding.value !== "[]") : [];
    return [
      this.line(what + unlessSure(probability) + lost, place(cause.case.span)),
      ...this.given("since", cause.inputs),
      ...this.given("with", bindings),
    ];
  }

  private revision({ turn, before, after, predictions, weighers, pruned }: Revision): string[] {
    const { link } = this;
    const [from, to] = [before, after].map((all) =>
      chance(all.find(({ value }) => value === link.value)?.probability ?? 0),
    );
    const evidence = [
      ...predictions.map(({ name, outcomes }) => `the prediction ${name} = ${distribution(outcomes, BRIEF + 20)}`),
      ...weighers.map((rule) => (rule.id === undefined ? `the rule at ${place(rule.span)}` : `rule ${rule.id}`)),
    ];
    const when = turn === link.turn ? "" : ` ${during(turn)}`;
    const reason = evidence.length > 0 ? `weighed by ${listed(evidence, 2)}` : "as rare values were pruned";
    const dropped = pruned.map(({ value }) => shown(value, BRIEF));
    return [
      ...(from === to ? [] : [this.line(`went from ${from} to ${to}${when}, ${reason}`)]),
      ...(this.full && dropped.length > 0
        ? [this.line("", `too unlikely to keep${when}: ${fitted(dropped, 2 * BRIEF)}`)]
        : []),
    ];
  }
}

/** For people: each variable of the chain, with what set it. */
export function formatWhy({ links, further, turn }: Why, style: Style = PLAIN): string {
  const lines = links.flatMap((link, i) => new LinkWriter(link, i === 0, style).lines(turn));
  if (further.length > 0) lines.push(style.faint(`Also read: ${fitted(further, style.width - 12)}`));
  return `${lines.join("\n")}\n`;
}
