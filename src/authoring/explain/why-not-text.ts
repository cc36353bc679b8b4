import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import type { Attempt, CaseReport, Failure, Fate, WhyNot } from "./explanation.ts";
import { clipped, during, equation, fitted, listed, PLAIN, place, shown, titled, unlessSure } from "./wording.ts";

const MOST_CASES = 12;
const MOST_FATES = 3;
const MOST_FOUND = 4;

const holds = ({ fates }: CaseReport): boolean => fates.some(({ type }) => type === "held");

function foundLines({ found }: Failure, style: Style): string[] {
  return found.slice(0, MOST_FOUND).map(({ name, values }) => {
    const width = style.width - name.length - 20;
    const each = fitted(
      values.map((value) => shown(value, width)),
      width,
    );
    return `      ${style.plain(`${name} ${values.length > 1 ? "was tried as" : "is"} ${each}`)}`;
  });
}

function fateLines(label: string, report: CaseReport, fate: Fate, style: Style): string[] {
  const { plain, faint, good, bad, width } = style;
  const odds = plain(unlessSure(fate.probability));
  const at = (where: Failure | CaseReport["case"]) => `  ${faint(place(where.span))}`;
  if (fate.type === "hidden") {
    return [
      `    ${label}${bad("never gets its turn")}${odds}: case ${fate.by.number} comes first and holds${at(fate.by)}`,
    ];
  }
  if (fate.type === "failed") {
    const { failure } = fate;
    const test = plain(clipped(failure.test, width - 30));
    return [`    ${label}${bad("fails")}${odds} at ${test}${at(failure)}`, ...foundLines(failure, style)];
  }
  const sets = fitted(
    fate.sets.map((set) => equation(set, 60)),
    width - 40,
  );
  return [
    `    ${label}${good("holds")}${odds}${plain(sets ? `: ${sets}` : ", and sets nothing")}${at(report.case)}`,
    ...fate.dropped.flatMap((failure) => [
      `    but ${plain(clipped(failure.test, width - 30))} ${bad("is left out")}${at(failure)}`,
      ...foundLines(failure, style),
    ]),
  ];
}

function attemptLines({ round, triggeredBy, blockedBy, undecided, chosen, cases }: Attempt, style: Style): string[] {
  const { plain, faint } = style;
  const head = `  In round ${round}, ${listed(triggeredBy, 3)} triggered its model`;
  if (blockedBy) {
    return [
      `${plain(`${head}, but the blocking ${titled("model", blockedBy)} came first.`)}  ${faint(place(blockedBy.span))}`,
    ];
  }
  const told = new Set([...cases.filter(holds), ...cases].slice(0, MOST_CASES + cases.filter(holds).length));
  const lines = cases.flatMap((report) => {
    const label = report.case.of > 1 ? `case ${report.case.number} ` : "it ";
    const fates = report.fates.filter(({ type }, i) => i < MOST_FATES || type === "held");
    return told.has(report) ? fates.flatMap((fate) => fateLines(label, report, fate, style)) : [];
  });
  const rest = cases.length - told.size;
  if (rest > 0) lines.push(faint(`    and ${plural(rest, "more case")}. Name one by its FILE:LINE.`));
  if (cases.some(holds) && undecided) {
    lines.push(plain("    But no decision was taken: the dialogue is a recording, or the user has the floor."));
  } else if (cases.some(holds) && chosen.length > 0) {
    lines.push(
      plain(
        `    The choice was ${listed(
          chosen.map((action) => equation(action, 60)),
          3,
        )}. Ask why ${chosen[0].name}.`,
      ),
    );
  }
  return [plain(`${head}:`), ...lines];
}

function ruleLines({ rule, model, turn, triggers, updated, lastTriggered, attempts }: WhyNot, style: Style): string[] {
  const { plain, faint, strong } = style;
  const fired = attempts.some(({ cases, undecided }) => !undecided && cases.some(holds));
  const only =
    attempts[0]?.cases.length === 1 && attempts[0].cases[0].case.of > 1 ? attempts[0].cases[0].case : undefined;
  const subject = titled("rule", rule) + (only ? `, case ${only.number},` : "");
  const head = `${strong(subject)} ${fired ? "did fire" : "did not fire"} ${during(turn)}  ${faint(place(rule.span))}`;
  if (attempts.length > 0) return [head, ...attempts.flatMap((attempt) => attemptLines(attempt, style))];
  const last = lastTriggered === undefined ? "" : ` It last ran ${during(lastTriggered)}.`;
  return [
    head,
    `${plain(`  Its model waits for ${listed(triggers, 6, " or ")}, which was not updated.${last}`)}  ${faint(place(model.span))}`,
    faint(`  The turn updated ${fitted(updated, style.width - 20) || "nothing"}.`),
  ];
}

/** For people: for each rule, the trigger that was not updated, or what became of each case. */
export function formatWhyNot(rules: readonly WhyNot[], style: Style = PLAIN): string {
  return rules.map((rule) => `${ruleLines(rule, style).join("\n")}\n`).join("\n");
}
