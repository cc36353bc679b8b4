import { type LoggedDialogue, readLogs } from "../authoring/logs/read.ts";
import type { Lines } from "../authoring/transcripts/transcript.ts";
import { fail } from "../base/diagnostic.ts";
import type { Domain } from "../engine/dialogue/domain.ts";

/** The dialogues of all the files, of which at least one must give an answer. */
export function logsIn(files: ReadonlyMap<string, Lines>, { definition }: Domain): LoggedDialogue[] {
  const logs = [...files].flatMap(([file, lines]) => readLogs(lines, file, definition.assistant));
  if (logs.some(({ turns }) => turns.some(({ informs = {} }) => Object.keys(informs).length > 0))) return logs;
  const hint = 'Give each turn of the user its answers, as in "informs": {"day": ["2027-03-05"]}.';
  return fail("bad-log", `No turn in ${[...files.keys()].join(", ")} says what the user answered.`, undefined, hint);
}
