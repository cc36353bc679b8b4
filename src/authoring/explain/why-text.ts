import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import { candidateLines } from "./decision-text.ts";
import type { Cause, Link, Named, Origin, Revision, Why } from "./explanation.ts";
import { accountLines } from "./tasks/account-text.ts";
import { unfoldedLinks } from "./tasks/library.ts";
import {
  BRIEF,
  caseOf,
  chance,
  distribution,
  during,
  equation,
  fitted,
  listed,
  PLAIN,
  place,
  ruleLabel,
  shown,
  titled,
  unlessSure,
  withoutCause,
} from "./wording.ts";

type OriginOf<T extends Origin["type"]> = Extract<Origin, { type: T }>;

const MOST_CAUSES = 4;
const MOST_RULES = 8;
const MOST_REVISIONS = 3;
const SHORT_CHAIN = 6;

/** The first link of a chain is told in full. In a long chain, the others get two lines each. */
type Detail = "full" | "usual" | "brief";

/** Writes the lines of one link. */
class LinkWriter {
  constructor(
    private readonly link: Link,
    private readonly chain: readonly Link[],
    private readonly detail: Detail,
    private readonly style: Style,
  ) {}

  private get full(): boolean {
    return this.detail === "full";
  }

  heading(turn: number): string {
    const { link, style } = this;
    const outcomes = link.outcomes.toSorted((a, b) => Number(b.value === link.value) - Number(a.value === link.value));
    const when = link.turn === undefined || link.turn === turn ? "" : `  ${during(link.turn)}`;
    const values = distribution(outcomes, Math.max(BRIEF, style.width - link.variable.length - when.length - 4));
    return `${style.strong(link.variable)} = ${style.plain(values || "None")}${when && style.faint(when)}`;
  }

  lines(turn: number): string[] {
    const { origin, revisions } = this.link;
    const revised = revisions.slice(-MOST_REVISIONS).flatMap((revision) => this.revision(revision));
    return [this.heading(turn), ...this.origin(origin), ...revised];
  }

  private line(text: string, note = "", depth = 1): string {
    const { plain, faint } = this.style;
    return `${"  ".repeat(depth)}${text && plain(text)}${note && faint(`${text && "  "}${note}`)}`;
  }

  private given(word: string, values: readonly Named[]): string[] {
    const each = values.map((value) => equation(value, values.length > 1 ? BRIEF : 2 * BRIEF));
    return each.length === 0 ? [] : [this.line("", `${word} ${fitted(each, this.style.width - 10)}`, 2)];
  }

  /** In brief, only the inputs that are short are named, and not the one that the next link is about. */
  private reasoned(text: string, note: string, inputs: readonly Named[]): string[] {
    if (this.detail !== "brief") return [this.line(text, note), ...this.given("since", inputs)];
    const next = this.chain[this.chain.indexOf(this.link) + 1];
    const short = inputs.filter(
      ({ name, value }) => name !== next?.variable && value !== "[]" && value.length < BRIEF / 2,
    );
    const room = this.style.width - text.length - note.length - 12;
    const each = short.slice(0, 2).map((input) => equation(input, BRIEF));
    const told = each.filter((_, i) => each.slice(0, i + 1).join(", ").length <= room).join(", ");
    return [this.line(told ? `${text}, with ${told}` : text, note)];
  }

  private origin(origin: Origin): string[] {
    switch (origin.type) {
      case "initial":
        return [this.line("from the initial state", origin.span && place(origin.span))];
      case "input":
        return [this.line(origin.from === "user" ? "from the user" : "set from outside")];
      case "module":
        return this.reasoned(`set by the module ${origin.module}`, "", origin.inputs);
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
        const { turn, round } = this.link;
        const first = this.chain.find(
          (link) => link.origin.type === "decision" && link.turn === turn && link.round === round,
        );
        if (first && first !== this.link) return [this.line(`chosen together with ${first.variable}`)];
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
    // Rules that add the same member mostly do so in different states, so the likeliest stands for them.
    const adding = causes.filter(({ gives, action }) => gives && action === "adds");
    const firsts = new Map(adding.toReversed().map((cause) => [cause.value, cause]));
    const adders = new Set(
      adding.flatMap((cause) => (firsts.get(cause.value) === cause ? [ruleLabel(cause.rule)] : [])),
    );
    if (!full && adders.size > 1) {
      return [this.line(`gathered from the rules ${fitted([...adders], BRIEF + 10)}`, place(causes[0].case.span))];
    }
    const told = causes.slice(0, full ? MOST_CAUSES : causes[0].gives || !keeps ? 1 : 0);
    const rest = new Set(causes.slice(told.length).map(({ rule }) => ruleLabel(rule)));
    const more = `and ${plural(causes.length - told.length, "more value")}, from ${listed([...rest], 5)}`;
    return [
      ...(causes[0].gives ? [] : [this.line(withoutCause(this.link, keeps))]),
      ...told.flatMap((cause) => this.cause(cause, told.length === 1)),
      ...(full && rest.size > 0 ? [this.line("", more)] : []),
    ];
  }

  private cause(cause: Cause, alone: boolean): string[] {
    const { rule, action, value, probability, overruled, priority } = cause;
    const by = caseOf(rule, cause.case);
    const verb = action === "strikes" ? "rules out" : action;
    const what =
      alone && cause.gives && value === this.link.value ? `set by ${by}` : `${by} ${verb} ${shown(value, BRIEF)}`;
    const lost = overruled ? `, but is overruled${priority === 1 ? "" : ` (priority ${priority})`}` : "";
    const bindings = this.full ? cause.bindings.filter((binding) => binding.value !== "[]") : [];
    return [
      ...this.reasoned(what + unlessSure(probability) + lost, place(cause.case.span), cause.inputs),
      ...this.given("with", bindings),
    ];
  }

  private revision({ turn, before, after, predictions, weighers }: Revision): string[] {
    const { link } = this;
    const [from, to] = [before, after].map((all) =>
      chance(all.find(({ value }) => value === link.value)?.probability ?? 0),
    );
    const evidence = [
      ...predictions.map(({ name, outcomes }) => `the prediction ${name} = ${distribution(outcomes, BRIEF + 20)}`),
      ...weighers.map((rule) => (rule.id === undefined ? `the rule at ${place(rule.span)}` : `rule ${rule.id}`)),
    ];
    const when = turn === link.turn ? "" : ` ${during(turn)}`;
    return from === to ? [] : [this.line(`went from ${from} to ${to}${when}, weighed by ${listed(evidence, 2)}`)];
  }
}

function chainLines(links: readonly Link[], why: Why, style: Style): string[] {
  const detail = links.length > SHORT_CHAIN ? "brief" : "usual";
  return links.flatMap((link) =>
    new LinkWriter(link, links, link === why.links[0] ? "full" : detail, style).lines(why.turn),
  );
}

/** For people: each variable of the chain, with what set it. An account stands for the library's steps, unless `all` are wanted. */
export function formatWhy(why: Why, style: Style = PLAIN, { all = false }: { readonly all?: boolean } = {}): string {
  const { account, links, further, turn } = why;
  const told = all ? links : unfoldedLinks(why);
  const lines = chainLines(told, why, style);
  if (account) {
    const heading = new LinkWriter(links[0], links, "full", style).heading(turn);
    lines.unshift(heading, ...accountLines(account, turn, style));
  }
  const folded = links.length - told.length;
  if (folded > 0)
    lines.push(style.faint(`Folded: ${plural(folded, "step")} of the library, which :why-all and --all show.`));
  else if (further.length > 0) lines.push(style.faint(`Also read: ${fitted(further, style.width - 12)}`));
  return `${lines.join("\n")}\n`;
}
