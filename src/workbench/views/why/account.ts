import type { Account, ChangedBelief, HeardWords, Move, RivalReading } from "../../../authoring/explain/explanation.ts";
import { againstWhat, focusOf, rivalsOf } from "../../../authoring/explain/tasks/account-text.ts";
import { chance, during, listed } from "../../../authoring/explain/wording.ts";
import type { Workbench } from "../../model/workbench.ts";
import { button, type Child, fewOf, h } from "../dom.ts";
import { barParts, sourceLink } from "../parts.ts";
import { amount, line, odds, ruleMention, valueMention } from "./mentions.ts";

const MOST_HYPOTHESES = 2;
const MOST_VALUES = 3;
const MOST_MOVES = 3;
const MOST_RULES = 5;

function part(title: Child, ...content: Child[]): HTMLElement {
  return h("li", { class: "step" }, h("h3", {}, title), content);
}

/** A bar that opens into its reasons. */
function rival(bar: Child, isTaken: boolean, isOpen: boolean, reasons: Child): HTMLElement {
  return h(
    "details",
    { class: isTaken ? "candidate taken" : "candidate", open: isOpen },
    h("summary", { class: "bar" }, bar),
    reasons,
  );
}

function readingsView(heard: HeardWords, isFirst: boolean): Child {
  const view = (reading: RivalReading) => {
    const { meaning, probability, reasons } = reading;
    const title = `In log odds, ${againstWhat(heard, reading)}`;
    const told = reasons.map(({ reason, weight }) => line([h("span", { title }, amount(weight)), reason]));
    const isFocus = reading === focusOf(heard);
    return rival(barParts(meaning, probability, chance(probability)), isFocus, isFocus && isFirst, told);
  };
  const rivals = rivalsOf(heard);
  const all = [...rivals, ...heard.readings.filter((each) => !rivals.includes(each))];
  return [
    line(h("span", { class: "value" }, `“${heard.text}”`, odds(heard.probability))),
    fewOf(all, rivals.length, view, "reading"),
  ];
}

function beliefView(bench: Workbench, turn: number, { variable, before, after }: ChangedBelief): Child {
  const explain = (value?: string) => bench.explain({ variable, value, moment: { turn } });
  const values = fewOf(after, MOST_VALUES, ({ value, probability }) => [
    button(value, () => explain(value), { class: "mention" }),
    odds(probability),
    " ",
  ]);
  const [was] = before;
  return line([
    h("b", {}, variable),
    " = ",
    values,
    was.value !== "None" && ["was ", valueMention(was.value), odds(was.probability)],
  ]);
}

function movesView(bench: Workbench, turn: number, moves: readonly Move[]): Child {
  const best = Math.max(...moves.map(({ utility }) => utility));
  const view = ({ act, words, utility, chosen, reasons }: Move, i: number) => {
    const label = h("span", { title: act }, words === undefined ? act : `“${words}”`);
    const told = reasons.map(({ reason, rule }) => line(reason, ruleMention(bench, rule, { turn })));
    return rival(barParts(label, best > 0 ? Math.max(0, utility) / best : 0, utility.toFixed(2)), chosen, i < 2, told);
  };
  return fewOf(moves, MOST_MOVES, (move) => view(move, moves.indexOf(move)), "move");
}

/** What was heard, how it was read, what is believed, and why this move. */
export function accountView(bench: Workbench, account: Account, asked: number): HTMLElement {
  const { turn, heard, believed, since, rules, decisions } = account;
  const goTo = (position: number) => button(during(position), () => bench.show({ position }), { class: "link" });
  const own = fewOf(rules, MOST_RULES, ({ rule, sets }) =>
    line([ruleMention(bench, rule, { turn }), " sets ", valueMention(listed(sets, 4))], sourceLink(bench, rule.span)),
  );
  const later = since.map((each) => line([`Went to ${chance(each.probability)} `, goTo(each.turn)]));
  const hypotheses = fewOf(heard, MOST_HYPOTHESES, (each) => readingsView(each, each === heard[0]));
  const when = () => turn !== asked && goTo(turn);
  return h(
    "ol",
    { class: "chain account" },
    heard.length > 0 && part(["What was heard, and how it was read", when()], hypotheses),
    rules.length > 0 && part("What the domain's own rules did", own),
    believed.length > 0 &&
      part(
        ["What it came to believe", when()],
        believed.map((each) => beliefView(bench, turn, each)),
        later,
      ),
    decisions.map((moves) =>
      part(["Why this move", h("span", { class: "figure" }, "expected utility")], movesView(bench, turn, moves)),
    ),
  );
}
