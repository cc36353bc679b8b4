import { fail, InputError, type Span } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import { castOf } from "../transcripts/cast.ts";
import { readNBest } from "../transcripts/n-best.ts";
import { commandTurn, INPUTS, splitCommand } from "../transcripts/prompt.ts";
import { splitSpeaker } from "../transcripts/speaker-lines.ts";
import { asTyped } from "../transcripts/tidy.ts";
import { parseEffect } from "./effects.ts";
import { parseClaim, withSetting } from "./parse-lines.ts";
import type { Check, Exchange, ExpectedEffect, Reply, Test, TestSettings } from "./test-file.ts";

/** A line, with the indented lines that continue it. */
interface Statement {
  text: string;
  readonly span: Span;
  lastLine: number;
}

interface OpenExchange extends Exchange {
  readonly replies: Reply[];
  readonly checks: Check[];
  readonly effects: ExpectedEffect[];
}

const CAST = castOf();
const LINE_HINT = "A line starts with U:, M:, ?, !, a colon, == or #. Indent it if it continues the line above.";

function utteranceIn(text: string): { role: string; text: string } | undefined {
  const label = splitSpeaker(text);
  const role = label && CAST.roleOf(label.speaker);
  return role && { role, text: label.text };
}

function startsStatement(text: string): boolean {
  const isSetting = /^(domain|seed|today|recording|module \S+):/i.test(text);
  return isSetting || /^([?!]|==)/.test(text) || splitCommand(text) !== undefined || utteranceIn(text) !== undefined;
}

function statementsOf(lines: readonly string[], file: string): Statement[] {
  const statements: Statement[] = [];
  for (const [index, raw] of lines.entries()) {
    const line = asTyped(raw);
    const text = line.trim();
    if (text === "" || text[0] === "#") continue;
    const column = line.search(/\S/) + 1;
    const above = statements.at(-1);
    if (above && column > above.span.column && !startsStatement(text)) {
      above.text += ` ${text}`;
      above.lastLine = index + 1;
    } else {
      statements.push({ text, span: { file, line: index + 1, column }, lastLine: index + 1 });
    }
  }
  return statements;
}

function turnOfCommand({ text, span }: Statement): Turn | undefined {
  const command = splitCommand(text);
  if (!command) return undefined;
  try {
    const hint = `A test has :${[...INPUTS.keys()].join(", :")}.`;
    return (
      commandTurn(command.name, command.argument) ?? fail("bad-command", `There is no :${command.name}.`, span, hint)
    );
  } catch (cause) {
    throw cause instanceof InputError ? cause.at(span) : cause;
  }
}

/** The settings at the top of `statements`, and the statements after them. */
function readSettings(statements: readonly Statement[], inherited: TestSettings): [TestSettings, Statement[]] {
  let settings = inherited;
  for (const [index, { text, span }] of statements.entries()) {
    const next = withSetting(settings, text, span);
    if (!next) return [settings, statements.slice(index)];
    settings = next;
  }
  return [settings, []];
}

function readExchanges(body: readonly Statement[], settings: TestSettings, start: Span): Exchange[] {
  const lastLine = (body[0]?.span.line ?? start.line + 1) - 1;
  const exchanges: OpenExchange[] = [{ span: start, lastLine, replies: [], checks: [], effects: [] }];
  for (const statement of body) {
    const { text, span, lastLine } = statement;
    const open = exchanges[exchanges.length - 1];
    const said = utteranceIn(text);
    if (text[0] === "?") {
      open.checks.push({ ...parseClaim(text.slice(1), span), source: text, span, lastLine });
    } else if (text[0] === "!") {
      open.effects.push({ ...parseEffect(text.slice(1), span), source: text, span, lastLine });
    } else if (said?.role === "system" && !settings.recording) {
      open.replies.push({ text: said.text, span, lastLine });
    } else {
      const spoken = said && (said.role === "user" ? { user: readNBest(said.text, span) } : { system: said.text });
      const turn = spoken ?? turnOfCommand(statement);
      if (!turn && withSetting(settings, text, span))
        fail("bad-setting", "A setting belongs above the first turn.", span);
      if (!turn) fail("bad-test-line", "This line is not part of a test.", span, LINE_HINT);
      exchanges.push({ turn, span, lastLine, replies: [], checks: [], effects: [] });
    }
  }
  return exchanges;
}

/** The tests of a file. Each begins at a `== name` line, which a file with one test can do without. */
export function parseTests(lines: readonly string[], file: string): Test[] {
  const sections: { name: string; span: Span; statements: Statement[] }[] = [];
  sections.push({ name: "the dialogue", span: { file, line: 1, column: 1 }, statements: [] });
  for (const statement of statementsOf(lines, file)) {
    const { text, span } = statement;
    const name = text.replace(/^=+\s*/, "").replace(/\s=+$/, "") || `line ${span.line}`;
    if (text.startsWith("==")) sections.push({ name, span, statements: [] });
    else sections[sections.length - 1].statements.push(statement);
  }
  const [shared, untitled] = readSettings(sections[0].statements, { recording: false, standIns: [] });
  if (untitled.length > 0) sections[0].statements = untitled;
  else sections.shift();
  if (sections.length === 0) fail("no-tests", "This file has no tests.", { file, line: 1, column: 1 }, LINE_HINT);
  return sections.map(({ name, span, statements }) => {
    const [settings, body] = readSettings(statements, shared);
    return { name, span, settings, exchanges: readExchanges(body, settings, span) };
  });
}
