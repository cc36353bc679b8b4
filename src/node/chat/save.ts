import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { effectLines } from "../../authoring/testing/effects.ts";
import { writeTest } from "../../authoring/testing/write.ts";
import { writeInteraction } from "../../authoring/transcripts/interaction.ts";
import { writeJsonLines } from "../../authoring/transcripts/json-lines.ts";
import { fail } from "../../base/diagnostic.ts";
import { isStored, readText } from "../files.ts";
import { sizeOf } from "../find-files.ts";
import { writeWhole } from "../write.ts";
import type { Conversation } from "./conversation.ts";

/** How the transcripts that chat writes begin. */
const SAVED = /^(\{"version":|<\?xml[^>]*>\s*<interaction seed=)/;

function contents({ domain, dialogue, opening, taken }: Conversation, path: string): string {
  const { seed, today } = dialogue.identity;
  const setup = { seed, today, outcomes: opening.outcomes.length > 0 ? opening.outcomes : undefined };
  // A replay has no clock, so each turn on which the day moved says so.
  const turns = taken.map(({ turn, day }, i) =>
    day === (taken[i - 1]?.day ?? today) ? turn : { ...turn, today: day },
  );
  if (/\.xml$/i.test(path)) return writeInteraction(turns, domain.settings, setup);
  if (!/\.test\.txt$/i.test(path)) return writeJsonLines(turns, setup);
  const href = relative(dirname(path), domain.definition.file).replaceAll("\\", "/");
  const exchanges = [opening, ...taken].map((answer, i) => ({
    turn: turns[i - 1],
    said: answer.said,
    effects: effectLines(answer),
  }));
  return writeTest(exchanges, { domain: href, seed, today });
}

/** Writes conversations, and never over a file that somebody wrote. */
export class Saver {
  private readonly written = new Set<string>();

  save(conversation: Conversation, path: string): void {
    if (!this.written.has(path) && isStored(path) && !SAVED.test(readText(path))) refuseIfTaken(path);
    writeWhole(path, contents(conversation, path));
    this.written.add(path);
  }
}

export function refuseIfTaken(path: string): void {
  if (sizeOf(path) > 0) fail("file-exists", `${path} is already there.`, undefined, "Choose another name.");
}

export function freeName(stem: string): string {
  let path = `${stem}.jsonl`;
  for (let count = 2; existsSync(path); count++) path = `${stem}-${count}.jsonl`;
  return path;
}
