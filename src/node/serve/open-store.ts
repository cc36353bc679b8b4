import { fail } from "../../base/diagnostic.ts";
import { type Store, StoreError } from "../../service/store.ts";
import { borrowRecordings, openEmbedded, type Recordings } from "./embedded.ts";
import { openPostgres } from "./postgres.ts";
import { sqlStore } from "./sql-store.ts";

const isPostgres = (where: string): boolean => /^postgres(ql)?:\/\//i.test(where);

function reported(cause: unknown): never {
  if (cause instanceof StoreError) fail("store", `Cannot use the store ${cause.message.replace(/\.?$/, ".")}`);
  throw cause;
}

/** `where` is a `postgres://` address, or the folder of an embedded store. Either is set up if it is new. */
export async function openStore(where: string): Promise<Store> {
  if (isPostgres(where)) return openPostgres(where).then(sqlStore).catch(reported);
  // A mistyped address must not become a folder with a password in its name.
  if (where === "" || /^[a-z][\w+.-]+:/i.test(where)) fail("store", "A store is a folder, or a postgres:// address.");
  return openEmbedded(where).catch(reported);
}

/** Reads a store whether or not it is being served. */
export async function withRecordings(where: string, work: (from: Recordings) => Promise<void>): Promise<void> {
  if (!isPostgres(where) && (await borrowRecordings(where, work))) return;
  const store = await openStore(where);
  await work(store)
    .catch(reported)
    .finally(() => store.close());
}
