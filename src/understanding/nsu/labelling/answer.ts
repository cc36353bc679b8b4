import { LABELS, type Label, READINGS, type Reading } from "../../labels.ts";

/** What a line says of an item. The parts that it leaves out are asked for afterwards. */
export interface Answer {
  readonly label?: Label;
  readonly antecedent?: number;
  readonly reading?: Reading;
  readonly unsure?: true;
}

/** The one name that begins with `word`, or else a sentence that says why there is none. */
function complete<T extends string>(word: string, names: readonly T[], what: string): { name: T } | string {
  const matches = names.filter((name) => name.toLowerCase().startsWith(word));
  if (matches.length === 1) return { name: matches[0] };
  return matches.length > 1
    ? `"${word}" could be ${matches.join(" or ")}.`
    : `"${word}" is no ${what}. Type h for help.`;
}

/** Adds a line such as "sluice 2 dir ?" to what is known. Returns a sentence if the line is at fault. */
export function parseAnswer(line: string, contextSize: number, known: Answer = {}): Answer | string {
  let answer = known;
  for (const word of line.toLowerCase().match(/\d+|\?|[^\s\d?,]+/g) ?? []) {
    if (word === "?" || word === "unsure") {
      answer = { ...answer, unsure: true };
    } else if (/^\d/.test(word)) {
      if (Number(word) > contextSize) return `The antecedent is a number from 0 to ${contextSize}.`;
      answer = { ...answer, antecedent: Number(word) };
    } else if (answer.label === undefined) {
      const found = complete(word, LABELS, "class");
      if (typeof found === "string") return found;
      answer = { ...answer, label: found.name };
    } else {
      const found = answer.label === "Sluice" ? complete(word, READINGS, "reading") : "Only a Sluice has a reading.";
      if (typeof found === "string") return found;
      answer = { ...answer, reading: found.name };
    }
  }
  return answer;
}
