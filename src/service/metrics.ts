// This process's figures, in Prometheus's text format. Its client library runs only in Node.
const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

const COUNTERS = {
  dialogues: { help: "Dialogues begun." },
  turns: { help: "Turns taken, without retries and steps of partial input." },
  misunderstandings: { help: "Turns that were not understood, out of scope or silent." },
  completions: { help: "Tasks done.", label: "task" },
  handovers: { help: "Dialogues handed over to a person." },
  effects: { help: "Tries of effects on the world.", label: "outcome" },
  refusals: { help: "Requests that were answered with an error.", label: "code" },
} as const;

type Counter = keyof typeof COUNTERS;

const heading = (name: string, type: string, help: string) => [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`];

export class Metrics {
  /** By the value of the label. */
  private readonly counts = Object.fromEntries(Object.keys(COUNTERS).map((name) => [name, new Map<string, number>()]));
  private readonly latencies = [...BUCKETS, Infinity].map((bound) => ({ bound, count: 0 }));
  private seconds = 0;

  add(counter: Counter, amount: number, label = ""): void {
    const counts = this.counts[counter];
    counts.set(label, (counts.get(label) ?? 0) + amount);
  }

  time(seconds: number): void {
    this.seconds += seconds;
    for (const bucket of this.latencies) if (seconds <= bucket.bound) bucket.count++;
  }

  text(): string {
    const counters = Object.entries(COUNTERS).flatMap(([counter, about]) => {
      const [name, counts] = [`probdial_${counter}_total`, this.counts[counter]];
      const samples =
        "label" in about
          ? [...counts].map(([value, count]) => `${name}{${about.label}=${JSON.stringify(value)}} ${count}`)
          : [`${name} ${counts.get("") ?? 0}`];
      return [...heading(name, "counter", about.help), ...samples];
    });
    const name = "probdial_turn_seconds";
    return [
      ...counters,
      ...heading(name, "histogram", "The time to answer a request for a turn, with the store and the backends."),
      ...this.latencies.map(({ bound, count }) => `${name}_bucket{le="${bound < Infinity ? bound : "+Inf"}"} ${count}`),
      `${name}_sum ${this.seconds}`,
      `${name}_count ${this.latencies[BUCKETS.length].count}\n`,
    ].join("\n");
  }
}
