// Boosted rules in the manner of SLIPPER: for each class against the rest, every round grows a rule on two thirds of
// the rows, prunes it on the others, and gives more weight to the rows that the rules so far get wrong.

import { argmax, normalised, range, softmax } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { sum } from "../../../base/sum.ts";
import type { Row, Table } from "../features/table.ts";
import type { Learner } from "./learner.ts";

interface Condition {
  readonly column: number;
  readonly relation: "=" | "<=" | ">";
  readonly value: number;
}

/** The default rule has no conditions. */
interface Rule {
  readonly conditions: readonly Condition[];
  readonly confidence: number;
}

/** The weights of the rows in the class and of those outside it. */
type Masses = [inside: number, outside: number];

function holds({ column, relation, value }: Condition, row: Row): boolean {
  return relation === "=" ? row[column] === value : row[column] > value === (relation === ">");
}

const covers = (conditions: readonly Condition[], row: Row): boolean =>
  conditions.every((condition) => holds(condition, row));
const purity = ([inside, outside]: Masses): number => Math.sqrt(Math.max(0, inside)) - Math.sqrt(Math.max(0, outside));

class Booster {
  private weights: number[];

  constructor(
    private readonly table: Table,
    private readonly target: number,
  ) {
    this.weights = normalised(table.rows.map(() => 1));
  }

  private side(member: number): number {
    return Number(this.table.targets[member] !== this.target);
  }

  private covered(conditions: readonly Condition[], members: readonly number[]): number[] {
    return members.filter((member) => covers(conditions, this.table.rows[member]));
  }

  private masses(members: readonly number[]): Masses {
    const masses: Masses = [0, 0];
    for (const member of members) masses[this.side(member)] += this.weights[member];
    return masses;
  }

  private confidence(members: readonly number[]): number {
    const [inside, outside] = this.masses(members);
    const smoothing = 0.5 / this.weights.length;
    return Math.log((inside + smoothing) / (outside + smoothing)) / 2;
  }

  /** Each condition on the column, with the masses that it covers. */
  private conditionsOn(column: number, members: readonly number[], all: Masses): [Condition, Masses][] {
    const byValue = new Map<number, Masses>();
    for (const member of members) {
      const value = this.table.rows[member][column];
      if (!byValue.has(value)) byValue.set(value, [0, 0]);
      (byValue.get(value) as Masses)[this.side(member)] += this.weights[member];
    }
    if (this.table.columns[column].values)
      return [...byValue].map(([value, masses]) => [{ column, relation: "=", value }, masses]);
    let below: Masses = [0, 0];
    return [...byValue]
      .sort(([a], [b]) => a - b)
      .flatMap(([value, masses]): [Condition, Masses][] => {
        below = [below[0] + masses[0], below[1] + masses[1]];
        return [
          [{ column, relation: "<=", value }, below],
          [{ column, relation: ">", value }, [all[0] - below[0], all[1] - below[1]]],
        ];
      });
  }

  private grow(members: readonly number[]): Condition[] {
    const all = this.masses(members);
    const choices = this.table.columns.flatMap((_, column) => this.conditionsOn(column, members, all));
    const best = choices[argmax(choices.map(([, masses]) => purity(masses)))];
    if (!best || purity(best[1]) <= Math.max(0, purity(all)) + 1e-6) return [];
    return [best[0], ...this.grow(this.covered([best[0]], members))];
  }

  /** The beginning of the rule that loses least on the held-out rows. */
  private prune(conditions: readonly Condition[], growing: readonly number[], heldOut: readonly number[]): Condition[] {
    const savings = conditions.map((_, last) => {
      const start = conditions.slice(0, last + 1);
      const confidence = this.confidence(this.covered(start, growing));
      const [inside, outside] = this.masses(this.covered(start, heldOut));
      return inside * (1 - Math.exp(-confidence)) + outside * (1 - Math.exp(confidence));
    });
    return conditions.slice(0, argmax(savings) + 1);
  }

  round(rng: Rng): Rule {
    const members = rng.shuffle(range(this.weights.length));
    const cut = Math.ceil((2 * members.length) / 3);
    const growing = members.slice(0, cut);
    const grown = this.prune(this.grow(growing), growing, members.slice(cut));
    const conditions =
      purity(this.masses(this.covered(grown, members))) > Math.abs(purity(this.masses(members))) ? grown : [];
    const covered = this.covered(conditions, members);
    const confidence = this.confidence(covered);
    for (const member of covered) this.weights[member] *= Math.exp(this.side(member) ? confidence : -confidence);
    this.weights = normalised(this.weights);
    return { conditions, confidence };
  }
}

function describeRules(rules: readonly Rule[], { columns }: Table): string[] {
  const merged = new Map<string, number>();
  for (const { conditions, confidence } of rules) {
    const tests = conditions.map(
      ({ column, relation, value }) =>
        `${columns[column].name} ${relation} ${columns[column].values?.[value] ?? value}`,
    );
    const text = tests.length > 0 ? `if ${tests.join(" and ")}` : "always";
    merged.set(text, (merged.get(text) ?? 0) + confidence);
  }
  return [...merged]
    .sort(([, a], [, b]) => b - a)
    .map(([text, confidence]) => `${confidence.toFixed(2).padStart(7)}  ${text}`);
}

export const boostedRules: Learner = {
  summary: "boosted rules, as SLIPPER",
  parameters: { rounds: { initial: 30, least: 2, most: 500, whole: true } },
  train(table, { settings: { rounds }, rng }) {
    const ruleSets = table.classes.map((_, target) => {
      const booster = new Booster(table, target);
      return table.targets.includes(target) ? range(rounds).map(() => booster.round(rng)) : [];
    });
    const scoreOf = (rules: readonly Rule[], row: Row) =>
      rules.length === 0
        ? -Infinity
        : 2 * sum(rules.map(({ conditions, confidence }) => (covers(conditions, row) ? confidence : 0)));
    return {
      predict: (row) => softmax(ruleSets.map((rules) => scoreOf(rules, row))),
      describe: () =>
        ruleSets
          .flatMap((rules, at) => (rules.length > 0 ? [table.classes[at], ...describeRules(rules, table)] : []))
          .join("\n"),
    };
  },
};
