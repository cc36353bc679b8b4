import type { Paint, Style } from "../../base/style.ts";
import { formatNumber, isEnclosed, splitOutsideBrackets } from "../../base/text.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import { type Marginal, noneMass, VISIBLE, withoutDust } from "./reading.ts";
import type { Shown } from "./shown.ts";

export const INDENT = " ".repeat(7);
const NAME_WIDTH = 20;
const VALUE_COLUMN = INDENT.length + NAME_WIDTH + "  0.00  ".length;
const MOST_VALUES = 3;

function isSame(before: Marginal, after: Marginal): boolean {
  if (before === after) return true;
  const differences = new Map(before.map(({ value, probability }) => [value, probability]));
  for (const { value, probability } of after) differences.set(value, (differences.get(value) ?? 0) - probability);
  return before[0].value === after[0].value && [...differences.values()].every((step) => Math.abs(step) < VISIBLE);
}

/** An empty set says as little as None does. */
function isEmpty(marginal: Marginal): boolean {
  return marginal.every(({ value }) => value === "[]");
}

function membersOf(value: string): string[] | undefined {
  return value[0] === "[" && isEnclosed(value) ? splitOutsideBrackets(value.slice(1, -1)) : undefined;
}

/** Joins items with commas, on as few lines of `width` as will do. */
function fill(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + item.length + 3 <= width) lines[last] += `, ${item}`;
    else lines.push(item);
  }
  return lines.map((line, i) => (i < lines.length - 1 ? `${line},` : line));
}

/** The state in columns: name, probability, value. It remembers what it showed, and then shows only what changed. */
export class StateTable {
  private readonly variables = new Map<string, Marginal>();
  private readonly parameters = new Map<string, string>();
  private readonly valueWidth: number;

  constructor(
    private readonly style: Style,
    /** Names or patterns of the variables that come first. */
    private readonly monitor: readonly string[],
    private readonly mostValues = MOST_VALUES,
  ) {
    this.valueWidth = Math.max(30, style.width - VALUE_COLUMN - 2);
  }

  forget(): void {
    this.variables.clear();
    this.parameters.clear();
  }

  /** `omitted` are variables that the reader has just seen elsewhere. */
  changes(dialogue: Dialogue, shown: Shown, omitted: readonly string[] = []): string {
    const gone = new Set(this.variables.keys());
    let text = "";
    for (const name of this.ordered(shown.names(dialogue))) {
      if (omitted.includes(name) && !shown.asksFor(name)) continue;
      const after = withoutDust(dialogue.marginal(name));
      if (isEmpty(after)) continue;
      gone.delete(name);
      const before = this.variables.get(name);
      if (before && isSame(before, after)) continue;
      this.variables.set(name, after);
      text += this.rows(name, (before && this.setChange(before, after)) || this.values(after));
    }
    for (const [name, { mean, variance }] of dialogue.parameters()) {
      if (!shown.includes(name)) continue;
      const moments = mean.map((value, i) => `${formatNumber(value)} ± ${formatNumber(Math.sqrt(variance[i]))}`);
      if (this.parameters.get(name) === moments.join()) continue;
      this.parameters.set(name, moments.join());
      text += this.rows(name, this.cells("mean", fill(moments, this.valueWidth).map(this.style.plain)));
    }
    for (const name of gone) this.variables.delete(name);
    if (gone.size === 0) return text;
    const cleared = fill([...gone], this.valueWidth).map(this.style.faint);
    return text + this.rows("(cleared)", this.cells("", cleared), this.style.faint);
  }

  private ordered(names: readonly string[]): string[] {
    const rank = (name: string) => {
      const at = this.monitor.findIndex((pattern) => matchesWildcard(pattern, name));
      return at < 0 ? this.monitor.length : at;
    };
    return names
      .map((name) => ({ name, rank: rank(name) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ name }) => name);
  }

  private rows(name: string, cells: readonly string[], paint: Paint = this.style.plain): string {
    const blank = " ".repeat(NAME_WIDTH);
    // A long name gets a line of its own, so that the columns stay straight.
    const first = name.length > NAME_WIDTH ? `${paint(name)}\n${INDENT}${blank}` : paint(name.padEnd(NAME_WIDTH));
    return cells.map((cell, i) => `${INDENT}${i === 0 ? first : blank}  ${cell}\n`).join("");
  }

  private cells(label: string, lines: readonly string[], paint: Paint = this.style.faint): string[] {
    return lines.map((line, i) => `${i === 0 ? paint(label.padEnd(4)) : "    "}  ${line}`);
  }

  /** Certainty is the usual case, so it is the doubts that stand out. */
  private weighed(probability: number, lines: readonly string[], isBest: boolean): string[] {
    const doubtful = isBest && probability < 1 - VISIBLE;
    return this.cells(probability.toFixed(2), lines, doubtful ? this.style.strong : this.style.faint);
  }

  private values(marginal: Marginal): string[] {
    const { plain, faint } = this.style;
    const none = noneMass(marginal);
    const all = none > marginal[0].probability ? [{ value: "None", probability: none }, ...marginal] : marginal;
    const listed = all.filter(({ probability }, i) => i === 0 || (i < this.mostValues && probability >= VISIBLE));
    const cells = listed.flatMap(({ value, probability }, i) => {
      const members = value.length > this.valueWidth && membersOf(value);
      const lines = members ? `[${fill(members, this.valueWidth).join("\n ")}]`.split("\n") : [value];
      return this.weighed(probability, lines.map(i === 0 ? plain : faint), i === 0);
    });
    const rest = all.slice(listed.length);
    const mass = rest.reduce((sum, { probability }) => sum + probability, 0);
    return mass < VISIBLE ? cells : [...cells, ...this.weighed(mass, [faint(`(${rest.length} more)`)], false)];
  }

  /** For a set that grows, or is too long to repeat: the members that its likeliest value gained and lost. */
  private setChange(before: Marginal, [after]: Marginal): string[] | undefined {
    const [old, current] = [new Set(membersOf(before[0].value)), new Set(membersOf(after.value))];
    const gained = [...current].filter((member) => !old.has(member));
    const lost = [...old].filter((member) => !current.has(member));
    if (gained.length === current.size || (lost.length > 0 && after.value.length <= this.valueWidth)) return undefined;
    const { good, bad, faint } = this.style;
    const signed = (sign: string, members: string[]) =>
      fill(members, this.valueWidth - 2).map((line, i) => `${i === 0 ? sign : " "} ${line}`);
    const lines = [...signed("+", gained).map(good), ...signed("-", lost).map(bad)];
    return this.weighed(after.probability, lines.length > 0 ? lines : [faint("(the same members)")], true);
  }
}
