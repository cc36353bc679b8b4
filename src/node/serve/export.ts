// Writes recorded dialogues as the files that replay, learn and test read.
import { existsSync, mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { effectLines } from "../../authoring/testing/effects.ts";
import { writeTest } from "../../authoring/testing/write.ts";
import { writeJsonLines } from "../../authoring/transcripts/json-lines.ts";
import { fail } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import type { Exchange, Session } from "../../service/session.ts";
import type { Recording } from "../../service/store.ts";
import { onFile, readBytes } from "../files.ts";
import { note } from "../terminal.ts";
import { writeWhole } from "../write.ts";
import { withRecordings } from "./open-store.ts";
import { defaultStore } from "./store-option.ts";

export interface ExportOptions {
  readonly store?: string;
  readonly out: string;
  readonly tests?: boolean;
}

function write({ session, records }: Recording, domain: string, { out, tests }: ExportOptions): void {
  const { name, seed }: Session = JSON.parse(session);
  const exchanges = records.flatMap((record): Exchange[] => JSON.parse(record));
  // A replay has no clock, so each turn on which the day moved says so.
  const turns = exchanges.map(
    ({ turn, today, outcomes }, i): Turn => ({
      ...turn,
      ...(today !== exchanges[i - 1]?.today && { today }),
      ...(outcomes.length > 0 && { outcomes }),
    }),
  );
  const [{ today = "", outcomes }, ...taken] = turns;
  const path = join(out, `${name}.${tests ? "test.txt" : "jsonl"}`);
  // An author may have corrected a test since it was written.
  if (tests && existsSync(path)) return;
  const expected = exchanges.map((each, i) => ({ turn: taken[i - 1], said: each.said, effects: effectLines(each) }));
  const setup = { domain: relative(out, domain).replaceAll("\\", "/"), seed, today, outcomes };
  writeWhole(path, tests ? writeTest(expected, setup) : writeJsonLines(taken, setup));
}

export async function exportDialogues(domain: string, options: ExportOptions): Promise<void> {
  const { store = defaultStore(domain), out } = options;
  // A missing file gets the same message as any other.
  readBytes(domain);
  let count = 0;
  await withRecordings(store, async ({ recordings }) => {
    for (let page = await recordings(""); page.length > 0; page = await recordings(page[page.length - 1].id)) {
      onFile("write", out, () => mkdirSync(out, { recursive: true, mode: 0o700 }));
      for (const recording of page) write(recording, domain, options);
      count += page.length;
    }
  });
  if (count === 0) fail("no-files", "The store has no recorded dialogue.", undefined, "Serve with --record.");
  note(`${out} has the store's ${count === 1 ? "one recorded dialogue" : `${count} recorded dialogues`}.`);
}
