// What is particular to names: they are said and spelt in one breath, and have accents and capitals that symbols lack.
import { distance } from "fastest-levenshtein";
import type { Utterance } from "./listener.ts";
import { isSpelt, transcribeWords } from "./spelling.ts";
import { keyOf, type Part, type SpokenVocabulary } from "./transcription.ts";

/** "John Smyth, that's s m y t h" has a name, and the spelling of some or all of it. */
function split(text: string, vocabulary: SpokenVocabulary): { name: string; spelling: string; part: Part } | undefined {
  const words = vocabulary.words(text);
  const last = words.findLastIndex(({ word }) => word.length > 2);
  const letters = words.slice(last + 1);
  if (last < 0 || letters.length < 3) return undefined;
  const name = transcribeWords(text.slice(0, letters[0].start), vocabulary).units.map(({ word }) => word);
  const spelling = letters.map(({ word }) => word).join("");
  const parts: [Part, string | undefined][] = [
    ["both", name.join("")],
    ["last", name.at(-1)],
    ["first", name[0]],
  ];
  const [part] = parts.find(([, word = ""]) => distance(word, spelling) <= word.length * 0.4) ?? [];
  return part && { name: text.slice(0, letters[0].start), spelling: text.slice(letters[0].start), part };
}

export function saidAndSpelt(utterance: Utterance, vocabulary: SpokenVocabulary): Utterance[] {
  const splits = utterance.hypotheses.map(({ text }) => split(text, vocabulary));
  if (!splits[0]) return [utterance];
  const each = (half: "name" | "spelling") =>
    utterance.hypotheses.flatMap(({ probability }, i) => (splits[i] ? [{ text: splits[i][half], probability }] : []));
  const part = splits[0].part === "both" ? utterance.part : splits[0].part;
  return [
    { ...utterance, hypotheses: each("name") },
    { hypotheses: each("spelling"), part },
  ];
}

/** Writes the words of a name as the hypotheses do: "O'Neill", "García", "Anne-Marie". */
export function asWritten(utterances: readonly Utterance[], vocabulary: SpokenVocabulary): (name: string) => string {
  const spellings = new Map<string, string>();
  for (const { text } of utterances.flatMap(({ hypotheses }) => hypotheses)) {
    const words = isSpelt(text, vocabulary) ? [] : (text.match(/\p{Lu}[\p{L}'’-]*\p{Ll}/gu) ?? []);
    for (const word of words) if (!spellings.has(keyOf(word)) && !/['’]s$/.test(word)) spellings.set(keyOf(word), word);
  }
  const isJoined = (first: string, second: string) => spellings.get(keyOf(first + second))?.includes("-");
  return (name) =>
    name
      .replace(/(\S+) (?=(\S+))/g, (both, first, second) => (isJoined(first, second) ? first : both))
      .replace(/\S+/g, (word) => spellings.get(keyOf(word)) ?? word);
}
