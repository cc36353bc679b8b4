import { distance } from "fastest-levenshtein";
import type { Found } from "../../../../text/phrases.ts";
import type { Speech } from "../../../../text/speech.ts";
import type { Name } from "./name-words.ts";

const SHORTEST = 3;
const LONGEST = 40;
const BETWEEN = /^(?:spelt|spelled|that|it|'s|is|which|as|in)$/;

/** "S M I T H", "H-A-double L". */
function lettersAt(speech: Speech, start: number): Found<string> {
  let value = "";
  let end = start;
  while (value.length < LONGEST) {
    const isDouble = speech.word(end) === "double";
    const letter = speech.word(isDouble ? end + 1 : end);
    if (letter.length !== 1 || letter < "a" || letter > "z" || speech.touches(end)) break;
    value += isDouble ? letter + letter : letter;
    end += isDouble ? 2 : 1;
  }
  return { value, end };
}

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

/** The letters take the place of the word that they are most like, or else follow the name. */
function respelt(name: string, letters: string): string {
  const words = name.split(" ");
  if (words.join("").toLowerCase().replace(/['’-]/g, "") === letters) return name;
  const distances = words.map((word) => distance(word.toLowerCase().replace(/['’-]/g, ""), letters));
  const least = Math.min(...distances);
  if (least === 0) return name;
  const at = least <= letters.length * 0.6 ? distances.lastIndexOf(least) : words.length;
  return words.toSpliced(at, 1, capitalised(letters)).join(" ");
}

/** Letters that are spelt out are a name, or correct the one just before them. */
export function withSpelling(speech: Speech, names: readonly Name[]): Name[] {
  const result: Name[] = [];
  let next = 0;
  for (let at = 0; at < speech.length; at++) {
    const { value, end } = lettersAt(speech, at);
    if (value.length >= SHORTEST) {
      let from = at;
      while (at - from < 3 && BETWEEN.test(speech.word(from - 1))) from--;
      let said: Name | undefined;
      for (let last = result.at(-1); last && last.end >= from; last = result.at(-1)) {
        if (!said || last.probability > said.probability) said = last;
        result.pop();
      }
      const name = said ? respelt(said.value, value) : capitalised(value);
      result.push({ start: said?.start ?? at, end, value: name, probability: 1, form: "spelt" });
      while (names[next]?.start < end) next++;
      at = end - 1;
    }
    while (names[next]?.start <= at) result.push(names[next++]);
  }
  return [...result, ...names.slice(next)];
}
