import { error, fail, warning } from "../../base/diagnostic.ts";
import type { Disk } from "./disk.ts";
import type { Workbench } from "./workbench.ts";
import type { Meeting } from "./workspace.ts";

const INTERVAL_MS = 1000;

function newsOf({ name, outcome }: Meeting) {
  if (outcome === "reloaded") return [];
  const message = `${name} has changed on disk.`;
  return outcome === "merged"
    ? warning("file", message, undefined, "That change is merged with your edits, which are not saved yet.")
    : error(
        "file",
        message,
        undefined,
        "You edited the same lines, so both versions are in the editor, between markers.",
      );
}

/** Keeps the page's files and those on disk in step. */
export class Sync {
  /** A listing from before a save must not arrive after it. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly bench: Workbench,
    private readonly disk: Disk,
  ) {}

  /** A server that is away goes unremarked until there is something to save. */
  async follow(): Promise<never> {
    const look = () => document.hidden || this.inTurn(() => this.pull()).catch(() => undefined);
    // Somebody who comes back from restarting the server may reload at once.
    document.addEventListener("visibilitychange", look);
    addEventListener("focus", look);
    for (;;) {
      await new Promise((resume) => setTimeout(resume, INTERVAL_MS));
      await look();
    }
  }

  save(): Promise<boolean> {
    const { workspace } = this.bench;
    return this.bench.task("save", () =>
      this.inTurn(async () => {
        // The user sees a merge before it is written.
        if (await this.pull()) return undefined;
        for (const { base, text } of workspace.unsaved) {
          if (/^<{7} in the workbench$/m.test(text))
            fail("file", `${base.name} still has conflict markers, so it was not saved.`);
          workspace.saved(await this.disk.save({ name: base.name, version: base.version, text }));
        }
        await this.pull();
        return { notice: [] };
      }),
    );
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Tells whether a change on disk met unsaved edits. */
  private async pull(): Promise<boolean> {
    const { bench } = this;
    const meetings = bench.workspace.receive((await this.disk.changes()) ?? []);
    const notice = meetings.flatMap(newsOf);
    if (notice.length > 0) bench.show({ notice });
    if (meetings.length > 0) bench.reload();
    return notice.length > 0;
  }
}
