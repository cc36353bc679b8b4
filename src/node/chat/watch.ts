import { setTimeout as pause } from "node:timers/promises";
import type { LoadOptions } from "../../api/load.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { stampOf } from "../files.ts";
import { importedPath, loadDomainFile, resolveFile } from "../load.ts";

const INTERVAL_MS = 150;

/**
 * Loads a domain, and tells when its files are no longer those that were read.
 * It polls, since that also sees editors that save by renaming, files that do not exist yet, and network drives.
 */
export class Watcher {
  /** Each is taken before its file is read, so that no save falls between the two. */
  private stamps = new Map<string, string>();
  private stopped = false;

  constructor(
    private readonly path: string,
    private readonly options: LoadOptions,
  ) {}

  load(): Promise<Domain> {
    const stamps = new Map([[this.path, stampOf(this.path)]]);
    this.stamps = stamps;
    return loadDomainFile(this.path, {
      ...this.options,
      resolve(href, from) {
        const path = importedPath(href, from);
        if (!stamps.has(path)) stamps.set(path, stampOf(path));
        return resolveFile(href, from);
      },
    });
  }

  /** `changed` is expected to `load` again. */
  async follow(changed: () => Promise<void>): Promise<void> {
    for (let before: string | undefined; !this.stopped; await pause(INTERVAL_MS, undefined, { ref: false })) {
      const now = [...this.stamps.keys()].map(stampOf).join();
      // Waiting for the files to come to rest makes one change of several that are saved together.
      if (now === before && now !== [...this.stamps.values()].join()) await changed();
      before = now;
    }
  }

  stop(): void {
    this.stopped = true;
  }
}
