import type { Parameters } from "../../base/continuous.ts";
import { addTo } from "../../base/lists.ts";
import { lineChart } from "../charts/line-chart.ts";
import type { Progress } from "./progress.ts";

type Points = [turn: number, value: number][];

const MOST_POINTS = 400;
/** More lines than this cannot be told apart, so those that moved most are drawn. */
const MOST_LINES = 7;
/** Single rewards are too noisy to draw. */
const REWARD_WINDOW = 100;

/** Each component of each parameter, as `theta` or `theta[0]`. */
export function componentsOf(parameters: Parameters): { name: string; mean: number; deviation: number }[] {
  return [...parameters].flatMap(([name, { mean, variance }]) =>
    mean.map((each, i) => ({
      name: mean.length > 1 ? `${name}[${i}]` : name,
      mean: each,
      deviation: Math.sqrt(variance[i]),
    })),
  );
}

/** Follows the learning, in bounded memory, and draws it. */
export class LearningCurve {
  private readonly means = new Map<string, Points>();
  private rewards: Points = [];
  private readonly recent: number[] = [];
  private stride = 1;

  constructor(prior: Parameters) {
    this.add({ turn: 0, parameters: prior });
  }

  add({ turn, parameters, reward }: Progress): void {
    if (reward !== undefined && this.recent.push(reward) > REWARD_WINDOW) this.recent.shift();
    if (turn % this.stride !== 0) return;
    for (const { name, mean } of componentsOf(parameters)) {
      addTo(this.means, name, [turn, mean]);
    }
    if (reward !== undefined) this.rewards.push([turn, this.recent.reduce((a, b) => a + b) / this.recent.length]);
    if (turn < this.stride * MOST_POINTS) return;
    this.stride *= 2;
    const thinned = (points: Points) => points.filter(([at]) => at % this.stride === 0);
    for (const [name, points] of this.means) this.means.set(name, thinned(points));
    this.rewards = thinned(this.rewards);
  }

  svg(): string {
    const moved = (points: Points) => Math.abs(points[points.length - 1][1] - points[0][1]);
    const series = [...this.means].map(([name, points]) => ({ name, points }));
    series.sort((a, b) => moved(b.points) - moved(a.points)).splice(MOST_LINES);
    if (this.rewards.length > 0) series.unshift({ name: `reward, last ${REWARD_WINDOW}`, points: this.rewards });
    return lineChart({ title: "Learning curve", xLabel: "turns", yLabel: "mean", series });
  }
}
