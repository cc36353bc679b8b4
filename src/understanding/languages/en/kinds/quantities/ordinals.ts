import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import { added, plain } from "../../../../kinds/quantities/numbers.ts";
import { rule, words } from "../meanings.ts";

export const ORDINAL_ENDING: RegExp = /^(?:st|nd|rd|th)$/;

const LOW = counted("first second third fourth fifth sixth seventh eighth|eigth ninth|nineth", 1);
export const HIGH_ORDINALS: Readonly<Record<string, number>> = {
  ...counted(
    "tenth eleventh twelfth|twelth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    10,
  ),
  ...counted("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10),
  thousandth: 1e3,
  millionth: 1e6,
};
const WORDS = new Set(Object.keys({ ...LOW, ...HIGH_ORDINALS }).flatMap((spellings) => spellings.split("|")));

/** Whether an ordinal ends in this word. */
export const endsOrdinal = (word: string): boolean => WORDS.has(word) || ORDINAL_ENDING.test(word);

export const ORDINAL_RULES: readonly Rule[] = [
  ...words("low-nth", LOW),
  ...words("nth", HIGH_ORDINALS),
  rule("nth", "<low-nth>", (nth) => nth),
  rule("nth", "<tens> <low-nth>", (tens, nth) => tens + nth),
  rule("nth", "<quantity> and? <nth>", (round, nth) => added(round, plain(nth))?.value),
  rule("nth", "<numeral> st|nd|rd|th", (numeral) => /^\d{1,15}$/.test(numeral) && Number(numeral)),

  // "Wait a second" and "first I need" rank nothing.
  rule("ordinal", "<nth>", (value, { speech, start, end, before, after }) => {
    const ranks = before === "the" || /^(?:one|option|choice|please)$/.test(after) || end - start === speech.length;
    return ranks ? { form: "ordinal", value, standing: "open" } : { form: "bare-ordinal", value, standing: "bare" };
  }),
];
