import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import { byFrequency, type Census, TALLIES, type Tally } from "./census.ts";

const MOST_ROWS = 20;
const MOST_CHARACTERS = 72;

const total = (counts: Tally): number => [...counts.values()].reduce((sum, { count }) => sum + count, 0);

function section(title: string, counts: Tally, style: Style): string {
  const all = byFrequency(counts);
  const listed = all.slice(0, MOST_ROWS);
  const width = Math.min(MOST_CHARACTERS, Math.max(0, ...listed.map(({ text }) => text.length)));
  const rows = listed.map(({ text, count, first }) => {
    const place = style.faint(`${first.file}:${first.line}`);
    return `${`${count}`.padStart(7)}  ${style.plain((text || "(empty)").padEnd(width))}  ${place}\n`;
  });
  if (all.length > MOST_ROWS)
    rows.push(`${style.faint(`         (${all.length - MOST_ROWS} more, which --json lists)`)}\n`);
  return `\n${style.strong(title)}\n${rows.join("")}`;
}

/** `against` names the other version of the domain, if there was one. */
export function describeCensus(census: Census, against: string | undefined, style: Style): string {
  const { files, badFiles, dialogues, userTurns, changedDialogues, notUnderstood, classes, unresolved, changes } =
    census;
  const bad = badFiles > 0 ? ` ${style.bad(`${plural(badFiles, "bad file")} left out.`)}` : "";
  const missed = total(notUnderstood);
  const share = missed > 0 ? ` (${((100 * missed) / userTurns).toFixed(1)}%)` : "";
  return [
    `${plural(files, "file")}, ${plural(dialogues, "dialogue")}, ${plural(userTurns, "user turn")}.${bad}\n`,
    section(`Not understood: ${plural(missed, "turn")}${share}`, notUnderstood, style),
    classes.size > 0 ? section("NSU classes", classes, style) : "",
    classes.size > 0 ? section(`Unresolved: ${plural(total(unresolved), "fragment")}`, unresolved, style) : "",
    against === undefined
      ? ""
      : section(`Changed from ${against}: ${plural(changedDialogues, "dialogue")}`, changes, style),
  ].join("");
}

export function censusJson(census: Census): string {
  return JSON.stringify({ ...census, ...Object.fromEntries(TALLIES.map((name) => [name, byFrequency(census[name])])) });
}
