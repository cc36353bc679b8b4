// The entry point of a thread that shares a job with the main one.
import { parentPort, workerData } from "node:worker_threads";
import type { Assignment, Job } from "./threads.ts";

const JOBS = new Map<string, () => Promise<Job<never, unknown>>>([
  ["print", async () => (await import("./replay/print.ts")).printJob],
  ["summary", async () => (await import("./replay/summary.ts")).summaryJob],
  ["test", async () => (await import("./test-job.ts")).testJob],
]);

async function work({ job, options, files, next }: Assignment): Promise<void> {
  const load = JOBS.get(job) as () => Promise<Job<unknown, unknown>>;
  const run = await (await load()).prepare(options, () => {});
  for (let index = Atomics.add(next, 0, 1); index < files.length; index = Atomics.add(next, 0, 1)) {
    parentPort?.postMessage([index, await run(files[index])]);
  }
}

void work(workerData as Assignment);
