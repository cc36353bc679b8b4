// The store as two tables, in SQL that both SQLite and PostgreSQL take.
import { fail } from "../../base/diagnostic.ts";
import type { Recording, Store } from "../../service/store.ts";

/** Of the tables, and of the JSON in them. A later format must come with a migration from this one. */
export const STORE_VERSION = 1;

export type Parameter = string | number | null;
export type Row = Readonly<Record<string, unknown>>;

/** What differs between databases. Parameters are written `$1`, and a failure is a `StoreError`. */
export interface Database {
  /** For messages, with no password. */
  readonly name: string;
  /** An expression for its clock, in whole milliseconds. */
  readonly now: string;
  /** Runs the script in one transaction, unless the table is there. */
  ensure(table: string, script: string): Promise<void>;
  select(sql: string, parameters: readonly Parameter[]): Promise<Row[]>;
  /** Counts the rows that `sql` changed. In the same transaction, `next` reads one row of `changed` for each. */
  change(sql: string, parameters: readonly Parameter[], next?: string): Promise<number>;
  close(): Promise<void>;
}

const TABLES = `
  CREATE TABLE IF NOT EXISTS probdial_format (version INTEGER PRIMARY KEY);
  INSERT INTO probdial_format VALUES (${STORE_VERSION}) ON CONFLICT DO NOTHING;
  CREATE TABLE IF NOT EXISTS probdial_dialogues (
    id TEXT PRIMARY KEY, revision TEXT NOT NULL, expires BIGINT NOT NULL, due BIGINT, session TEXT NOT NULL, snapshot TEXT
  );
  CREATE INDEX IF NOT EXISTS probdial_expiring ON probdial_dialogues (expires);
  CREATE INDEX IF NOT EXISTS probdial_unfinished ON probdial_dialogues (due) WHERE due IS NOT NULL;
  CREATE TABLE IF NOT EXISTS probdial_turns (
    dialogue TEXT NOT NULL REFERENCES probdial_dialogues ON DELETE CASCADE, key TEXT NOT NULL,
    position INTEGER NOT NULL, digest TEXT NOT NULL, reply TEXT NOT NULL, record TEXT, PRIMARY KEY (dialogue, key)
  );`;

function statements(now: string) {
  const after = (span: string) => `${now} + CAST(${span} AS BIGINT)`;
  const expired = `expires <= ${now} AND due IS NULL`;
  const addTurn = (first: number) =>
    `INSERT INTO probdial_turns SELECT $1, ${[0, 1, 2, 3, 4].map((i) => `$${first + i}`).join(", ")} FROM changed`;
  return {
    read: `SELECT revision, session, snapshot, ${expired} AS expired, due <= ${now} AS due, digest, reply
      FROM probdial_dialogues LEFT JOIN probdial_turns ON dialogue = id AND key = $2 WHERE id = $1`,
    insert: [
      `INSERT INTO probdial_dialogues VALUES ($1, $2, ${after("$3")}, ${after("$4")}, $5, $6) ON CONFLICT DO NOTHING`,
      addTurn(7),
    ],
    update: [
      `UPDATE probdial_dialogues SET revision = $2, expires = ${after("$3")}, due = ${after("$4")}, session = $5,
        snapshot = $6 WHERE id = $1 AND revision = $7`,
      addTurn(8),
    ],
    renew: `UPDATE probdial_dialogues SET due = ${after("$3")} WHERE id = $1 AND revision = $2`,
    remove: "DELETE FROM probdial_dialogues WHERE id = $1 AND revision = $2",
    due: `SELECT id FROM probdial_dialogues WHERE due <= ${now} ORDER BY due LIMIT $1`,
    // The test comes twice, since a turn may arrive between the choice and the deletion.
    expire: `DELETE FROM probdial_dialogues WHERE ${expired}
      AND id IN (SELECT id FROM probdial_dialogues WHERE ${expired} ORDER BY expires LIMIT $1)`,
    recordings: `SELECT id, session, record FROM (
        SELECT id, session FROM probdial_dialogues WHERE id > $1 AND NOT (${expired})
        AND EXISTS (SELECT 1 FROM probdial_turns WHERE dialogue = id AND record IS NOT NULL) ORDER BY id LIMIT 100
      ) AS page JOIN probdial_turns ON dialogue = id WHERE record IS NOT NULL ORDER BY id, position`,
  };
}

async function checkFormat(database: Database): Promise<void> {
  await database.ensure("probdial_format", TABLES);
  const [{ version }] = await database.select("SELECT max(version) AS version FROM probdial_format", []);
  if (version === STORE_VERSION) return;
  const message = `The store ${database.name} has version ${version}, from a later release.`;
  fail("version", message, undefined, "Upgrade probdial to open it.");
}

export async function sqlStore(database: Database): Promise<Store> {
  await checkFormat(database).catch(async (cause) => {
    await database.close();
    throw cause;
  });
  const sql = statements(database.now);
  return {
    async read(id, key = "") {
      const [row] = await database.select(sql.read, [id, key]);
      if (!row) return undefined;
      const { revision, session, snapshot, digest, reply } = row as Record<string, string>;
      const turn = digest === null ? undefined : { digest, reply };
      return { revision, session, snapshot, turn, isExpired: Boolean(row.expired), isDue: Boolean(row.due) };
    },
    async write(id, { basis, revision, life, lease, session, snapshot, turn }) {
      const parameters = [id, revision, Math.ceil(life), lease ? Math.ceil(lease) : null, session, snapshot];
      if (basis !== undefined) parameters.push(basis);
      if (turn) parameters.push(turn.key, turn.position, turn.digest, turn.reply, turn.record);
      const [first, next] = basis === undefined ? sql.insert : sql.update;
      return (await database.change(first, parameters, turn && next)) > 0;
    },
    renew: async (id, revision, lease) => void (await database.change(sql.renew, [id, revision, Math.ceil(lease)])),
    remove: async (id, revision) => (await database.change(sql.remove, [id, revision])) > 0,
    due: async (most) => (await database.select(sql.due, [most])).map(({ id }) => id as string),
    expire: (most) => database.change(sql.expire, [most]),
    async recordings(after) {
      const found: (Recording & { records: string[] })[] = [];
      for (const { id, session, record } of (await database.select(sql.recordings, [after])) as Record<
        string,
        string
      >[]) {
        if (found.at(-1)?.id !== id) found.push({ id, session, records: [] });
        found[found.length - 1].records.push(record);
      }
      return found;
    },
    close: () => database.close(),
  };
}
