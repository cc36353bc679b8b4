// Logged dialogues with their right answers, one on each line, as schemas/log.schema.json describes them.
import { checkedDay } from "../../base/day.ts";
import { fail, type Span } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import { tidy } from "../../base/text.ts";
import type { Turn } from "../../base/turn.ts";
import { validate } from "../../generated/log.js";
import type { Assistant, Task } from "../../language/tasks/task.ts";
import type { Informs } from "../../understanding/readings/training/logs.ts";
import { isSkipped, opensDocument, parseJsonLine } from "../transcripts/json-lines.ts";
import type { Lines } from "../transcripts/transcript.ts";

export interface AnsweredTurn extends Pick<Turn, "user" | "system" | "asks"> {
  readonly mentions?: readonly string[];
  readonly informs?: Informs;
}

export interface LoggedDialogue {
  readonly task: Task;
  readonly today: string | undefined;
  readonly turns: readonly AnsweredTurn[];
  readonly span: Span;
}

interface Line {
  readonly task?: string;
  readonly today?: string;
  readonly turns: readonly AnsweredTurn[];
}

/** Whether the lines are whole dialogues, rather than a transcript's turns. */
export function holdsLogs(lines: Lines): boolean {
  let isSpread = false;
  for (const line of lines) {
    const text = line.trim();
    if (isSkipped(text)) continue;
    // Logs that are spread over lines count too, so that `readLogs` can say what is wrong with them.
    isSpread ||= opensDocument(text);
    if ((isSpread || text[0] === "{") && /"turns"\s*:/.test(text)) return true;
    if (!isSpread) break;
  }
  return false;
}

/** The answers in the form in which a slot holds text, or an accent typed apart from its letter would never match. */
function withTidyAnswers(turn: AnsweredTurn): AnsweredTurn {
  if (!turn.informs) return turn;
  const answers = Object.entries(turn.informs).map(([id, values]) => [id, values.map(tidy)]);
  return { ...turn, informs: Object.fromEntries(answers) };
}

/** The task that the line names, or else the first that has all the questions in it. */
function taskOf({ task: named, turns }: Line, { tasks }: Assistant, span: Span): Task {
  const possible = tasks.filter(({ id }) => named === undefined || id === named);
  if (possible.length === 0) {
    const hint = didYouMean(
      named ?? "",
      tasks.map(({ id }) => id),
    );
    fail("bad-log", `The domain has no task${named === undefined ? "" : ` "${named}"`}.`, span, hint);
  }
  const names = turns.flatMap(({ informs = {}, asks = [] }) => [...Object.keys(informs), asks].flat());
  const lacking = ({ questions }: Task): string[] => names.filter((name) => !questions.some(({ id }) => id === name));
  const [task] = possible.toSorted((a, b) => lacking(a).length - lacking(b).length);
  const [stray] = lacking(task);
  if (stray === undefined) return task;
  const hint = didYouMean(
    stray,
    task.questions.map(({ id }) => id),
  );
  return fail("bad-log", `The task "${task.id}" has no question "${stray}".`, span, hint);
}

export function readLogs(lines: Lines, file: string, assistant: Assistant): LoggedDialogue[] {
  const logs: LoggedDialogue[] = [];
  let line = 0;
  for (const text of lines) {
    const span = { file, line: ++line, column: 1 };
    if (isSkipped(text.trim())) continue;
    const logged = parseJsonLine<Line>(text.trim(), validate, "logged dialogue", span);
    const { today, turns } = logged;
    if (today !== undefined) checkedDay(today, "bad-log", span);
    if (turns.some(({ user, system }) => (user === undefined) === (system === undefined))) {
      fail("bad-log", 'Each turn needs either "user" or "system".', span);
    }
    logs.push({ task: taskOf(logged, assistant, span), today, turns: turns.map(withTidyAnswers), span });
  }
  return logs;
}
