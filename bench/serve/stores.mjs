// The two stores, each with a way to fill it and to read the processor time that it uses outside the servers.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sqlite from "node-sqlite3-wasm";
import { query, startPostgres } from "../../scripts/postgres.mjs";

/** In milliseconds, with that of its children, living or ended. Linux counts in hundredths of a second. */
export function processorTime(pid) {
  const fields = (id) => {
    try {
      return readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
    } catch {
      return [];
    }
  };
  const children = readdirSync("/proc").filter((id) => /^\d+$/.test(id) && fields(id)[1] === pid);
  return 10 * [pid, ...children].flatMap((id) => fields(id).slice(11, 15)).reduce((a, b) => a + b, 0);
}

/** Copies the dialogue "model" with its turns until there are `count`, under ids that spread as random ones do. */
const copies = (count) => `
  WITH RECURSIVE n(i) AS (SELECT count(*) FROM probdial_dialogues UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})
  INSERT INTO probdial_dialogues
    SELECT (i * 2654435761 % 4294967296) || '-copy', revision, expires, due, session, snapshot
    FROM n, probdial_dialogues WHERE id = 'model';
  INSERT INTO probdial_turns
    SELECT id, key, position, digest, reply, record FROM probdial_dialogues, probdial_turns
    WHERE dialogue = 'model'
    AND NOT EXISTS (SELECT 1 FROM probdial_turns AS own WHERE own.dialogue = id)`;

export async function embedded() {
  const where = mkdtempSync(join(tmpdir(), "probdial-bench-"));
  return {
    where,
    async fill(count) {
      const database = new sqlite.Database(join(where, "dialogues.sqlite"));
      database.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA cache_size = -500000; ${copies(count)}`);
      database.close();
    },
    time: () => 0,
    remove: async () => rmSync(where, { recursive: true }),
  };
}

export async function postgres() {
  const cluster = await startPostgres();
  const where = await cluster.newDatabase();
  return {
    where,
    async fill(count) {
      for (const sql of [copies(count), "VACUUM ANALYZE", "CHECKPOINT"]) await query(where, sql);
    },
    time: () => processorTime(cluster.pid()),
    remove: cluster.remove,
  };
}
