import { fail, type Span } from "../../base/diagnostic.ts";
import { parseJson } from "../../base/json.ts";
import { Columns, hasTurns, keyOf, type Row, SPEAKER } from "./columns.ts";
import { isSkipped } from "./json-lines.ts";
import type { Lines } from "./transcript.ts";

// JSON lines as chat services log them: {"role": "user", "content": "to Oslo"}, or a dialogue of such "messages".

type Message = Readonly<Record<string, unknown>>;

interface Placed {
  readonly message: Message;
  readonly span: Span;
}

const HINT = 'Write {"role": "user", "content": "words"}.';
const MOST_KEYS = 1000;
/** What the user never heard. */
const UNSPOKEN_ROLE = /^(developer|tool|function)$/i;
const UNSPOKEN_PART = /^(tool_use|tool_result|thinking|reasoning)$/;

const isObject = (data: unknown): data is Message => typeof data === "object" && data !== null && !Array.isArray(data);

function* messagesIn(lines: Lines, file: string): Generator<Placed> {
  let line = 0;
  for (const raw of lines) {
    const span = { file, line: ++line, column: 1 };
    if (isSkipped(raw.trim())) continue;
    const data = parseJson<unknown>(raw.trim(), () => true, "message", span);
    const list = isObject(data) && Array.isArray(data.messages) ? data.messages : undefined;
    for (const message of list ?? [data]) {
      if (!isObject(message)) fail("invalid-json", "This is not a message.", span, HINT);
      yield { message: list ? { ...message, dialogue: line } : message, span };
    }
  }
}

function roleOf(message: Message): string {
  return String(Object.entries(message).find(([key]) => SPEAKER.includes(keyOf(key)))?.[1] ?? "");
}

/** Undefined if no part of it was speech, as when it only calls a tool. */
function wordsIn(content: unknown, span: Span): unknown {
  if (isObject(content)) return wordsIn([content], span);
  if (!Array.isArray(content)) return content ?? "";
  const spoken = content.filter((part) => !UNSPOKEN_PART.test(part?.type));
  const texts = spoken.map((part) => (typeof part === "string" ? part : part?.text));
  if (texts.some((text) => typeof text !== "string"))
    fail("invalid-json", "A part of this message has no text.", span, HINT);
  return texts.length > 0 ? texts.join(" ") : undefined;
}

/** Messages as rows, with their keys as the columns. */
export function* messageRows(lines: Lines, file: string): Generator<Row> {
  const keys = new Set<string>();
  let hasAssistant = false;
  let first: Span | undefined;
  for (const { message, span } of messagesIn(lines, file)) {
    first ??= span;
    hasAssistant ||= /^assistant$/i.test(roleOf(message));
    for (const key of Object.keys(message)) if (key !== "tool_call_id") keys.add(key);
    if (keys.size > MOST_KEYS)
      fail("invalid-json", `These messages have over ${MOST_KEYS} different keys.`, span, HINT);
  }
  if (!first) return;
  const headings = [...keys];
  const columns = new Columns(headings, first);
  for (const { message, span } of messagesIn(lines, file)) {
    const role = roleOf(message);
    // Beside an assistant, "system" holds its instructions.
    if (UNSPOKEN_ROLE.test(role) || (hasAssistant && /^system$/i.test(role))) continue;
    const content = "content" in message ? wordsIn(message.content, span) : "";
    if (content === undefined || ((message.tool_calls || message.function_call) && !content)) continue;
    if (!hasTurns(Object.keys(message)))
      fail("invalid-json", "This message lacks its role or its content.", span, HINT);
    const cells = headings.map((key) => (key === "content" ? content : message[key]));
    yield columns.row(
      cells.map((cell) => (typeof cell === "object" && cell ? JSON.stringify(cell) : String(cell ?? ""))),
      span,
    );
  }
}
