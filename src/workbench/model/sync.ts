import { type Diagnostic, error, faultsOf, warning } from "../../base/diagnostic.ts";
import type { Disk } from "./disk.ts";
import { markerLine } from "./merge.ts";
import type { Workbench } from "./workbench.ts";
import { type Draft, type Meeting, standingOf } from "./workspace.ts";

const INTERVAL_MS = 1000;
const EMPTY_DOMAIN = "<domain>\n</domain>\n";

/** Why Save leaves a file alone that is gone or cannot be read: only the user knows whether that was meant. */
function whyStranded(draft: Draft): Diagnostic | undefined {
  const { name, problem } = draft.disk;
  const standing = standingOf(draft);
  if (standing === "missing") {
    const hint = "Your edits are kept here, and Create writes them under the old name.";
    return error("file", `${name} was renamed or deleted on disk.`, undefined, hint);
  }
  if (standing !== "unreadable" || !problem) return undefined;
  const hint = "Mend it on disk to merge it with your edits, or Overwrite it with them.";
  return { ...problem, message: `${name} on disk can no longer be read. ${problem.message}`, hint };
}

function newsOf({ name, outcome }: Meeting, draft: Draft): Diagnostic | undefined {
  const message = `${name} has changed on disk.`;
  if (outcome === "merged")
    return warning("file", message, undefined, "That change is merged with your edits, which are not saved yet.");
  const hint = "You edited the same lines, so both versions are in the editor, between markers.";
  return outcome === "conflict" ? error("file", message, undefined, hint) : whyStranded(draft);
}

/** Keeps the page's files and those on disk in step. */
export class Sync {
  /** A listing from before a save must not arrive after it. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly bench: Workbench,
    private readonly disk: Pick<Disk, "changes" | "save">,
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

  /** Writes each edited file that can be written, and tells why the others were not. */
  save(): Promise<boolean> {
    return this.writing(async (news) => {
      const notice: Diagnostic[] = [];
      for (const draft of this.bench.workspace.unsaved) {
        // The user sees a merge before it is written.
        const obstacle = news.get(draft.disk.name) ?? whyStranded(draft);
        notice.push(...(obstacle ? [obstacle] : await this.write(draft)));
      }
      return notice;
    });
  }

  /** Writes a file that is not on disk, or cannot be read there. */
  create(name: string): Promise<boolean> {
    const { workspace } = this.bench;
    return this.writing(async (news) => {
      if (news.has(name)) return [...news.values()];
      if (workspace.drafts.get(name)?.text === "" && /\.xml$/i.test(name)) workspace.edit(name, EMPTY_DOMAIN);
      const draft = workspace.drafts.get(name);
      this.bench.reload();
      return draft ? this.write(draft) : [];
    });
  }

  private writing(work: (news: ReadonlyMap<string, Diagnostic>) => Promise<readonly Diagnostic[]>): Promise<boolean> {
    return this.bench.task("save", () =>
      this.inTurn(async () => {
        const notice = await work(await this.pull());
        return { notice: [...notice, ...(await this.pull()).values()] };
      }),
    );
  }

  /** Returns what went wrong. */
  private async write({ disk: { name, version }, base = "", text }: Draft): Promise<readonly Diagnostic[]> {
    const line = markerLine(text, base);
    if (line !== undefined)
      return [
        error("file", `${name} still has conflict markers, so it was not saved.`, { file: name, line, column: 1 }),
      ];
    try {
      this.bench.workspace.saved(await this.disk.save({ name, version, text }));
      return [];
    } catch (cause) {
      return faultsOf(cause);
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Tells of each file in which a change on disk met unsaved edits. */
  private async pull(): Promise<Map<string, Diagnostic>> {
    const { bench } = this;
    const files = await this.disk.changes();
    const meetings = files ? bench.workspace.receive(files) : [];
    const news = new Map<string, Diagnostic>();
    for (const meeting of meetings.filter(({ outcome }) => outcome !== "reloaded")) {
      news.set(meeting.name, newsOf(meeting, bench.workspace.drafts.get(meeting.name) as Draft) as Diagnostic);
    }
    if (news.size > 0) bench.show({ notice: [...news.values()] });
    if (meetings.length > 0) bench.reload();
    return news;
  }
}
