import { availableParallelism } from "node:os";
import { sum } from "../base/sum.ts";
import { sizeOf } from "./find-files.ts";
import { AS_THREAD, bundled } from "./package-root.ts";
import { report } from "./terminal.ts";

/** Work on many files. Options and results are plain data, since they cross threads. */
export interface Job<Options, Result> {
  /** Its key in worker.ts. */
  readonly name: string;
  /** Runs once in each thread. Only the main thread's warnings are shown. */
  prepare(options: Options, warn: typeof report): Promise<(file: string) => Promise<Result>>;
}

export interface Assignment {
  readonly job: string;
  readonly options: unknown;
  readonly files: readonly string[];
  /** The index of the first file that no thread has taken. */
  readonly next: Int32Array;
}

/** A thread loads the domain and warms up afresh, so it needs about this much work to gain anything. */
const WORTHWHILE_MS = 1500;
const TRIAL_MS = 400;

/** The results of other threads, by file. */
class Workers<Result> {
  readonly results = new Map<number, Result>();
  private readonly threads: { terminate(): unknown }[] = [];
  private failure: unknown;
  private wake = () => {};

  get count(): number {
    return this.threads.length;
  }

  async start(count: number, workerData: Assignment): Promise<void> {
    const { Worker } = await import("node:worker_threads");
    while (this.count < count) {
      const thread = new Worker(bundled("dist", "cli.cjs"), { workerData, argv: [AS_THREAD] });
      thread.on("message", ([index, result]: [number, Result]) => {
        this.results.set(index, result);
        this.wake();
      });
      thread.on("error", (cause) => {
        this.failure = cause;
        this.wake();
      });
      this.threads.push(thread);
    }
  }

  /** Takes in what has arrived, after waiting for something if `wait`. */
  async receive(wait: boolean): Promise<void> {
    if (!this.failure) {
      await new Promise<void>((resolve) => {
        if (wait) this.wake = resolve;
        else setImmediate(resolve);
      });
    }
    if (this.failure) throw this.failure;
  }

  stop(): void {
    for (const thread of this.threads) thread.terminate();
  }
}

/**
 * Yields each file's result, in the order of the files. This thread starts on them alone. Without a number of
 * `threads`, it calls on the other cores once its own pace shows that enough work is left.
 */
export async function* runJob<Options, Result>(
  job: Job<Options, Result>,
  options: Options,
  files: readonly string[],
  threads?: number,
): AsyncGenerator<Result> {
  const run = await job.prepare(options, report);
  const next = new Int32Array(new SharedArrayBuffer(4));
  const workers = new Workers<Result>();
  const sizes = files.map((file) => sizeOf(file) + 1);
  const total = sum(sizes);
  const start = performance.now();
  let done = 0;
  const usefulThreads = () => {
    const spent = performance.now() - start;
    const left = spent < TRIAL_MS || done === 0 ? 0 : (spent / done) * (total - done);
    return Math.min(availableParallelism(), 1 + Math.floor(left / WORTHWHILE_MS));
  };
  try {
    for (let due = 0; due < files.length; ) {
      if (workers.count === 0) {
        const others = Math.min(threads ?? usefulThreads(), files.length - due) - 1;
        if (others > 0) await workers.start(others, { job: job.name, options, files, next });
      }
      const index = Atomics.add(next, 0, 1);
      if (index < files.length) {
        workers.results.set(index, await run(files[index]));
        done += sizes[index];
      }
      if (workers.count > 0) await workers.receive(index >= files.length && !workers.results.has(due));
      for (; workers.results.has(due); workers.results.delete(due++)) yield workers.results.get(due) as Result;
    }
  } finally {
    workers.stop();
  }
}
