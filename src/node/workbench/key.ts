import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { warning } from "../../base/diagnostic.ts";
import { signed } from "../../workbench/access.ts";
import { report } from "../terminal.ts";

/** Made at the first start, in a file that only its owner can read. */
function userKey(): string {
  const fresh = randomBytes(32).toString("hex");
  try {
    // A relative folder would put the key beside the user's work, where it could be committed.
    const folder = [process.env.XDG_STATE_HOME ?? "", join(homedir(), ".local", "state")].find(isAbsolute);
    if (!folder) throw new Error("there is no home folder");
    const path = join(folder, "probdial", "workbench-key");
    const kept = existsSync(path) ? readFileSync(path, "utf8") : "";
    if (kept.length === fresh.length) return kept;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, fresh, { mode: 0o600 });
  } catch (cause) {
    const message = `An open page cannot save after a restart, since no key can be kept: ${(cause as Error).message}.`;
    report([warning("file", message, undefined, "Set XDG_STATE_HOME to a folder of your own.")]);
  }
  return fresh;
}

/** By this a page that stayed open gets in again after a restart, unless another domain is served by then. */
export function domainKey(path: string): Promise<string> {
  return signed(userKey(), realpathSync(path));
}
