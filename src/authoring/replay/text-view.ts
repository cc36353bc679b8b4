import type { Style } from "../../base/style.ts";
import { tidy } from "../../base/text.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { hypothesesOf } from "../transcripts/n-best.ts";
import { formatPromptLines } from "../transcripts/prompt.ts";
import { READING } from "./reading.ts";
import type { Shown } from "./shown.ts";
import { INDENT, StateTable } from "./state-table.ts";
import type { View } from "./step.ts";

const MOST_HYPOTHESES = 5;

/** A speaker's letter, and what follows it. */
type Line = readonly [mark: string, text: string];

function inputLines({ user, system, restart, ...rest }: Turn, style: Style): Line[] {
  const lines: Line[] = [];
  if (restart) lines.push([" ", style.faint("── new dialogue ──")]);
  if (system !== undefined) lines.push([style.system("M"), style.system(tidy(system))]);
  const hypotheses = user === undefined ? [] : hypothesesOf(user);
  for (const [i, { text, probability }] of hypotheses.slice(0, MOST_HYPOTHESES).entries()) {
    const score = probability === undefined ? "" : style.faint(` (${probability.toFixed(2)})`);
    const words = `${tidy(text)}${rest.partial ? " …" : ""}`;
    lines.push(i === 0 ? [style.user("U"), style.user(words) + score] : [" ", style.plain(words) + score]);
  }
  const unlisted = hypotheses.length - MOST_HYPOTHESES;
  if (unlisted > 0) lines.push([" ", style.faint(`(${unlisted} more)`)]);
  for (const line of formatPromptLines(rest)) lines.push([" ", style.strong(tidy(line))]);
  return lines.length > 0 ? lines : [[" ", style.faint("(no input)")]];
}

/** For people: the turn, the full sentence for a fragment, what changed, and what the system then said. */
export function textView(dialogue: Dialogue, settings: Settings, shown: Shown, style: Style): View {
  const table = new StateTable(style, settings.monitor);
  const omitted = [settings.user, settings.system, READING.sentence];
  let printed = false;
  let wasApproximate = false;
  return ({ number, turn, result }) => {
    if (turn?.restart) table.forget();
    const sentence = turn?.user === undefined ? undefined : dialogue.best(READING.sentence);
    const recorded = turn?.system === undefined ? undefined : tidy(turn.system);
    const replies = result.said.filter((text) => text !== recorded);
    const turnsApproximate = result.approximate && (!wasApproximate || turn?.restart);
    wasApproximate = result.approximate;
    const changes = table.changes(dialogue, shown, omitted);
    const body = [
      sentence === undefined ? "" : `${INDENT}${style.sentence(`= ${sentence}`)}\n`,
      // What a domain starts with is the same in every dialogue, so it is listed only on request.
      (!turn || turn.restart) && shown.isEverything ? "" : changes,
      turnsApproximate ? `${INDENT}${style.faint("(approximate from here on)")}\n` : "",
      ...replies.map((text) => `    ${style.system("M")}  ${style.system(text)}\n`),
    ].join("");
    if (!turn && body === "") return "";
    const lines = turn ? inputLines(turn, style) : [[" ", style.faint("start-up")]];
    const head = lines.map(
      ([mark, text], i) => `${i === 0 ? style.faint(`${number}`.padStart(2)) : "  "}  ${mark}  ${text}\n`,
    );
    const gap = printed ? "\n" : "";
    printed = true;
    return gap + head.join("") + body;
  };
}
