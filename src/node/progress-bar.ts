import { SingleBar } from "cli-progress";

/** Shown on a terminal only. It is updated with the share that is done. */
export function progressBar(title: string): Pick<SingleBar, "update" | "stop"> {
  const bar = new SingleBar({ format: `${title} {bar} {percentage}%`, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  return bar;
}

/** Runs `work`, which reports the share that is done, under a bar. */
export function withProgress<T>(title: string, work: (onProgress: (done: number) => void) => T): T {
  const bar = progressBar(title);
  try {
    return work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
