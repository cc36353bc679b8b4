// SQLite as WebAssembly, which needs no compiler. The caller must be the only process that has the file open.
import { rmSync } from "node:fs";
import type { Statement } from "node-sqlite3-wasm";
import { StoreError } from "../../service/store.ts";
import type { Database, Parameter } from "./sql-store.ts";

// This build has no shared memory, so its write-ahead log needs exclusive locking. Its rollback journal would not do:
// it takes its own lock for another's, and so never plays the journal back after a crash.
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;`;

interface Write {
  readonly work: () => number;
  readonly resolve: (changed: number) => void;
  readonly reject: (cause: unknown) => void;
}

export async function openSqlite(file: string, name: string): Promise<Database> {
  const { Database } = (await import("node-sqlite3-wasm")).default;
  // Its lock is a folder, which outlives a process that is killed.
  rmSync(`${file}.lock`, { recursive: true, force: true });
  const statements = new Map<string, { readonly statement: Statement; readonly count: number }>();
  let writes: Write[] = [];

  function finalize(): void {
    for (const { statement } of statements.values()) {
      try {
        statement.finalize();
      } catch {
        // It only repeats the error of its last run.
      }
    }
    statements.clear();
  }

  function guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      // A statement that has failed would fail once more.
      finalize();
      throw new StoreError(`${name}: ${(cause as Error).message}`);
    }
  }

  const database = guarded(() => new Database(file));

  function run<M extends "all" | "run">(method: M, sql: string, parameters: readonly Parameter[]) {
    let known = statements.get(sql);
    if (!known) {
      const count = Math.max(0, ...[...sql.matchAll(/\$(\d+)/g)].map(([, number]) => Number(number)));
      known = { statement: database.prepare(sql.replaceAll("$", "?")), count };
      statements.set(sql, known);
    }
    return known.statement[method](parameters.slice(0, known.count)) as ReturnType<Statement[M]>;
  }

  function transaction<T>(work: () => T): T {
    try {
      run("run", "BEGIN", []);
      const result = work();
      run("run", "COMMIT", []);
      return result;
    } finally {
      if (database.isOpen && database.inTransaction) database.exec("ROLLBACK");
    }
  }

  /** The writes of one pass of the event loop share a transaction, and so one wait for the disk. */
  function flush(): void {
    const batch = writes;
    writes = [];
    if (batch.length === 0) return;
    try {
      const counts = guarded(() => transaction(() => batch.map(({ work }) => work())));
      for (const [i, { resolve }] of batch.entries()) resolve(counts[i]);
    } catch (cause) {
      for (const { reject } of batch) reject(cause);
    }
  }

  return {
    name,
    now: "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
    ensure: async (table, script) =>
      guarded(() => {
        database.exec(SETTINGS);
        const isThere = database.get("SELECT 1 FROM sqlite_schema WHERE name = ?", table);
        if (!isThere) transaction(() => database.exec(script));
      }),
    select: async (sql, parameters) => guarded(() => run("all", sql, parameters)),
    change(sql, parameters, next) {
      const work = () => {
        const { changes } = run("run", sql, parameters);
        if (next && changes > 0) run("run", `WITH changed AS (SELECT 1) ${next}`, parameters);
        return changes;
      };
      if (writes.length === 0) setImmediate(flush);
      return new Promise((resolve, reject) => writes.push({ work, resolve, reject }));
    },
    async close() {
      flush();
      finalize();
      guarded(() => database.close());
    },
  };
}
