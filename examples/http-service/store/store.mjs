// All that the service knows, in SQLite. Any number of processes can share the file.
import Database from "better-sqlite3";

/** An effect that a process took and did not finish in this time is tried again. */
const LEASE_MS = Number(process.env.LEASE_MS ?? 15_000);

export function openStore(path) {
  const db = new Database(path, { timeout: 30_000 });
  db.exec(`
    CREATE TABLE IF NOT EXISTS dialogues (id TEXT PRIMARY KEY, turn INTEGER NOT NULL, snapshot TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS replies (dialogue TEXT, key TEXT, reply TEXT NOT NULL, PRIMARY KEY (dialogue, key));
    CREATE TABLE IF NOT EXISTS effects (id TEXT PRIMARY KEY, effect TEXT NOT NULL, due INTEGER NOT NULL DEFAULT 0);
  `);
  const dialogue = db.prepare("SELECT turn, snapshot FROM dialogues WHERE id = ?");
  const reply = db.prepare("SELECT reply FROM replies WHERE dialogue = ? AND key = ?").pluck();
  const putDialogue = db.prepare("INSERT OR REPLACE INTO dialogues VALUES (?, ?, ?)");
  const putReply = db.prepare("INSERT INTO replies VALUES (?, ?, ?)");
  const putEffect = db.prepare("INSERT INTO effects (id, effect) VALUES (?, ?)");
  const dropEffect = db.prepare("DELETE FROM effects WHERE id = ?");
  const leaseEffect = db
    .prepare(
      "UPDATE effects SET due = ? WHERE id = (SELECT id FROM effects WHERE due <= ? ORDER BY rowid) RETURNING effect",
    )
    .pluck();

  return {
    /** The saved dialogue, and the reply if this request was answered before. */
    read: db.transaction((id, key) => ({ saved: dialogue.get(id), reply: reply.get(id, key) })),

    /** Stores a turn with its reply and its effects, all or nothing. False if another turn came after `basis`. */
    commit: db.transaction(({ id, key, basis, turn, snapshot, reply, effects }) => {
      if (dialogue.get(id)?.turn !== basis) return false;
      putDialogue.run(id, turn, snapshot);
      putReply.run(id, key, reply);
      for (const effect of effects) putEffect.run(effect.id, JSON.stringify(effect));
      return true;
    }).immediate,

    /** An effect that is due, which no other process will take for a while. */
    leaseEffect() {
      const effect = leaseEffect.get(Date.now() + LEASE_MS, Date.now());
      return effect && JSON.parse(effect);
    },

    finishEffect: ({ id }) => dropEffect.run(id),
  };
}
