// Warns of what a transcript's format allows, but its writer hardly meant.
import { warning } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Assistant } from "../../language/tasks/task.ts";
import { type Entry, type ReadOptions, repeatable, type Transcript } from "./transcript.ts";

type Options = Pick<ReadOptions, "file" | "warn">;

function* watchedEntries(entries: Iterable<Entry>, questions: readonly string[], { file, warn }: Options) {
  let isEmpty = true;
  for (const entry of entries) {
    isEmpty = false;
    const { asks } = entry.turn;
    // Without declared questions, the names are for the domain's own rules.
    if (asks !== undefined && questions.length > 0) {
      for (const name of [asks].flat().filter((each) => !questions.includes(each))) {
        warn(
          warning("unknown-question", `No task has the question "${name}".`, entry.span, didYouMean(name, questions)),
        );
      }
    }
    yield entry;
  }
  if (isEmpty) warn(warning("empty-transcript", "This transcript has no turns.", { file, line: 1, column: 1 }));
}

/** The same transcript, which warns as it is read: if it has no turns, or `asks` what no task does. */
export function watched(transcript: Transcript, assistant: Assistant | undefined, options: Options): Transcript {
  const questions = assistant?.tasks.flatMap((task) => task.questions.map(({ id }) => id)) ?? [];
  return { ...transcript, entries: repeatable(() => watchedEntries(transcript.entries, questions, options)) };
}
