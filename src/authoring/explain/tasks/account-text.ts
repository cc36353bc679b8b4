import type { Style } from "../../../base/style.ts";
import type { Account, ChangedBelief, HeardWords, Move, RivalReading } from "../explanation.ts";
import { BRIEF, chance, clipped, distribution, during, listed, place, signed, titled, unlessSure } from "../wording.ts";

const MOST_HYPOTHESES = 3;
const MOST_RIVALS = 3;
const MOST_REASONS = 3;
const MOST_RULES = 5;
const MARGIN = 12;
/** A less likely reading is no rival. */
const RIVAL = 0.01;

/** The likeliest few, and the first that gives the value that is explained. */
export function rivalsOf({ readings }: HeardWords): RivalReading[] {
  const giver = readings.find(({ gives }) => gives);
  return readings.filter((each, i) => each === giver || i < 2 || (i < MOST_RIVALS && each.probability >= RIVAL));
}

/** The reading whose reasons tell most: the one that is explained, or else the likeliest. */
export const focusOf = ({ readings }: HeardWords): RivalReading => readings.find(({ gives }) => gives) ?? readings[0];

/** What a reading's reasons compare it with. */
export function againstWhat({ readings }: HeardWords, reading: RivalReading): string {
  return reading === readings[0] ? "against the runner-up" : "against the likeliest";
}

function heardRows(heard: HeardWords, { plain, faint, width }: Style): [string, string][] {
  const reasons = (reading: RivalReading) =>
    reading.reasons.slice(0, MOST_REASONS).map(({ reason, weight }) => faint(`        ${signed(weight)}  ${reason}`));
  const read = rivalsOf(heard).flatMap((reading) => [
    plain(`${chance(reading.probability).padStart(5)}  ${reading.meaning}`),
    ...(reading === focusOf(heard) ? reasons(reading) : []),
  ]);
  const words = plain(`"${clipped(heard.text, width - MARGIN - 10)}"${unlessSure(heard.probability)}`);
  return [["heard", words], ...labelled("read as", read)];
}

function beliefLine({ variable, before, after }: ChangedBelief, { plain, faint, width }: Style): string {
  const was = before.every(({ value }) => value === "None") ? "" : faint(`  was ${distribution(before, BRIEF)}`);
  return plain(`${variable} = ${distribution(after, Math.max(BRIEF, width / 2))}`) + was;
}

function moveLines({ act, words, utility, chosen, reasons }: Move, style: Style): string[] {
  const head = `${chosen ? "→" : " "}${utility.toFixed(2).padStart(5)}  ${words ? `"${clipped(words, 2 * BRIEF)}"` : act}`;
  return [
    (chosen ? style.good : style.plain)(head),
    ...reasons.map(({ reason }) => style.faint(`          ${reason}`)),
  ];
}

function labelled(label: string, lines: readonly string[]): [string, string][] {
  return lines.map((line, i) => [i === 0 ? label : "", line]);
}

/** In two columns, under the line of the variable that is explained in the turn `asked`. */
export function accountLines(account: Account, asked: number, style: Style): string[] {
  const { turn, heard, believed, since, rules, decisions } = account;
  const { plain, faint } = style;
  const own = rules.map(
    ({ rule, sets }) => `${plain(`${titled("rule", rule)} sets ${listed(sets, 4)}`)}  ${faint(place(rule.span))}`,
  );
  const course = since.map((each) => `${chance(each.probability)} after turn ${each.turn}`);
  const rows = [
    ...labelled("given", turn === asked ? [] : [plain(during(turn))]),
    ...heard.slice(0, MOST_HYPOTHESES).flatMap((each) => heardRows(each, style)),
    ...labelled(
      "own",
      own.length > MOST_RULES ? [...own.slice(0, MOST_RULES), faint(`and ${own.length - MOST_RULES} more`)] : own,
    ),
    ...labelled(
      "believed",
      believed.map((each) => beliefLine(each, style)),
    ),
    ...labelled("since", course.length > 0 ? [plain(course.slice(-MOST_RULES).join(", "))] : []),
    ...decisions.flatMap((moves) =>
      labelled(
        "chose",
        moves.slice(0, MOST_RIVALS).flatMap((move) => moveLines(move, style)),
      ),
    ),
  ];
  return rows.map(([label, line]) => faint(`  ${label}`.padEnd(MARGIN)) + line);
}
