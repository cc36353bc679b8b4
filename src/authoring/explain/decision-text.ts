import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import type { Candidate, Contribution } from "./explanation.ts";
import { BRIEF, chance, clipped, fitted, ruleLabel, signed } from "./wording.ts";

const MOST_CANDIDATES = 5;

function label({ actions }: Candidate, variable: string): string {
  const taken = actions.filter(({ value }) => value !== "None");
  return taken.map(({ name, value }) => (name === variable ? value : `${name}=${value}`)).join(" ") || "None";
}

function term({ rule, utility, probability }: Contribution): string {
  const product = chance(probability) === "1.00" ? "" : ` (${Number(utility.toFixed(2))} × ${chance(probability)})`;
  return `${signed(utility * probability)} ${ruleLabel(rule)}${product}`;
}

/** The candidates in columns: expected utility, action, and the sum that gives the utility. */
export function candidateLines(all: readonly Candidate[], unlisted: number, variable: string, style: Style): string[] {
  const told = all.slice(0, MOST_CANDIDATES);
  const labels = told.map((candidate) => clipped(label(candidate, variable), BRIEF));
  const width = Math.max(...labels.map(({ length }) => length));
  const lines = told.map(({ chosen, utility, contributions, future }, i) => {
    const head = `${chosen ? "→" : " "} ${utility.toFixed(2).padStart(6)}  ${labels[i]}`;
    const ahead = future === 0 ? [] : [`${signed(future)} from looking ahead`];
    const sum = fitted([...ahead, ...contributions.map(term)], style.width - width - 14);
    const gap = " ".repeat(width - labels[i].length + 2);
    return `  ${(chosen ? style.good : style.plain)(head)}${sum && gap + style.faint(sum)}`;
  });
  const rest = all.length - told.length + unlisted;
  return rest > 0 ? [...lines, style.faint(`    and ${plural(rest, "more candidate")}`)] : lines;
}
