import { StoreError } from "../../service/store.ts";
import type { Database, Parameter } from "./sql-store.ts";

/** In milliseconds. A database that hangs must fail requests, and not collect them. */
const TIMEOUTS = { connectionTimeoutMillis: 5000, query_timeout: 10_000 };
/** Any number, as long as every process has the same. */
const CREATION_LOCK = 7_761_001;

export async function openPostgres(address: string): Promise<Database> {
  const { Pool } = (await import("pg")).default;
  const name = address.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
  const pool = new Pool({ connectionString: address, keepAlive: true, application_name: "probdial", ...TIMEOUTS });
  // The pool drops an idle connection that breaks, and the next query makes another.
  pool.on("error", () => {});
  const prepared = new Map<string, string>();

  async function query(text: string, parameters?: readonly Parameter[]) {
    if (!prepared.has(text)) prepared.set(text, `probdial${prepared.size}`);
    try {
      return await pool.query(parameters ? { name: prepared.get(text), text, values: [...parameters] } : { text });
    } catch (cause) {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new StoreError(`${name}: ${message || code}`);
    }
  }

  return {
    name,
    now: "CAST(date_part('epoch', now()) * 1000 AS BIGINT)",
    async ensure(table, script) {
      const { rows } = await query("SELECT to_regclass($1) AS found", [table]);
      if (rows[0].found === null) await query(`SELECT pg_advisory_xact_lock(${CREATION_LOCK}); ${script}`);
    },
    select: async (sql, parameters) => (await query(sql, parameters)).rows,
    async change(sql, parameters, next) {
      return (await query(next ? `WITH changed AS (${sql} RETURNING 1) ${next}` : sql, parameters)).rowCount ?? 0;
    },
    close: () => pool.end(),
  };
}
