// The embedded store: a folder with an SQLite file, and the socket of the process that owns it.
import { once } from "node:events";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage, type RequestListener } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fail } from "../../base/diagnostic.ts";
import { type Recording, type Store, StoreError } from "../../service/store.ts";
import { onFile } from "../files.ts";
import { own, withOwner } from "./owner.ts";
import { sqlStore } from "./sql-store.ts";
import { openSqlite } from "./sqlite.ts";

const FILE = "dialogues.sqlite";

export type Recordings = Pick<Store, "recordings">;

function prepare(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    fail("store", `${folder} is a file, and a store is a folder.`);
  }
  // It holds what users said, which is neither for other accounts nor for a repository.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, ".gitignore"), "*\n");
  writeFileSync(join(folder, FILE), "", { flag: "a", mode: 0o600 });
}

export async function openEmbedded(folder: string): Promise<Store> {
  onFile("write", folder, () => prepare(folder));
  let store: Store | undefined;
  // No other process can open the file meanwhile, so an export asks this one.
  const serveRecordings: RequestListener = async ({ url = "/" }, response) => {
    const page = await store?.recordings(Buffer.from(url.slice(1), "hex").toString()).catch(() => undefined);
    response.writeHead(page ? 200 : 503).end(JSON.stringify(page));
  };
  const release = await own(folder, serveRecordings).catch(({ message }) => {
    throw new StoreError(`${folder}: ${message}`);
  });
  if (!release) {
    const hint = "Stop that one, or give both a postgres:// store.";
    fail("store", `Another process is using the store ${folder}.`, undefined, hint);
  }
  try {
    const opened = await sqlStore(await openSqlite(join(folder, FILE), folder));
    store = opened;
    return { ...opened, close: () => opened.close().finally(release) };
  } catch (cause) {
    release();
    throw cause;
  }
}

/** Runs `work` on the recordings of the process that owns the store. False if none does. */
export function borrowRecordings(folder: string, work: (from: Recordings) => Promise<void>): Promise<boolean> {
  if (!existsSync(join(folder, FILE)))
    fail("store", `There is no store at ${folder}.`, undefined, "Name it with --store.");
  return withOwner(folder, async (socketPath) => {
    if (socketPath === undefined) return false;
    async function recordings(after: string): Promise<Recording[]> {
      try {
        const request = get({ socketPath, path: `/${Buffer.from(after).toString("hex")}`, agent: false });
        const [response] = (await once(request, "response")) as [IncomingMessage];
        return (await json(response)) as Recording[];
      } catch {
        return fail("store", `The process that is using the store ${folder} did not answer.`);
      }
    }
    await work({ recordings });
    return true;
  });
}
