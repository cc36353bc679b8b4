import { unwatchFile, watchFile } from "node:fs";

const INTERVAL_MS = 150;

/** Polls, since that also sees editors that save by renaming, files that do not exist yet, and network drives. */
export class Watcher {
  private readonly files = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly changed: () => void) {}

  add(files: Iterable<string>): void {
    for (const file of files) {
      if (this.files.has(file)) continue;
      this.files.add(file);
      watchFile(file, { interval: INTERVAL_MS }, (now, before) => {
        if (now.ctimeMs === before.ctimeMs && now.size === before.size) return;
        // Several files that are saved together are one change.
        clearTimeout(this.timer);
        this.timer = setTimeout(this.changed, INTERVAL_MS);
      });
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const file of this.files) unwatchFile(file);
  }
}
