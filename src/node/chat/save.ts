import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { writeTest } from "../../authoring/testing/write.ts";
import { writeInteraction } from "../../authoring/transcripts/interaction.ts";
import { writeJsonLines } from "../../authoring/transcripts/json-lines.ts";
import { fail } from "../../base/diagnostic.ts";
import { readText } from "../files.ts";
import { sizeOf } from "../find-files.ts";
import { writeWhole } from "../write.ts";
import type { Conversation } from "./conversation.ts";

/** How the transcripts that chat writes begin. */
const SAVED = /^(\{"version":|<\?xml[^>]*>\s*<interaction seed=)/;

function contents({ domain, dialogue, opening, taken }: Conversation, path: string): string {
  const { seed, today } = dialogue.identity;
  const turns = taken.map(({ turn }) => turn);
  if (/\.xml$/i.test(path)) return writeInteraction(turns, domain.settings, { seed, today });
  if (!/\.test\.txt$/i.test(path)) return writeJsonLines(turns, { seed, today });
  const href = relative(dirname(path), domain.definition.file).replaceAll("\\", "/");
  return writeTest([{ said: opening }, ...taken], { domain: href, seed, today });
}

/** Writes conversations, and never over a file that somebody wrote. */
export class Saver {
  private readonly written = new Set<string>();

  save(conversation: Conversation, path: string): void {
    if (!this.written.has(path) && existsSync(path) && !SAVED.test(readText(path))) refuseIfTaken(path);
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
