// Finds a domain's own words for its values: "downtown" for the centre, or "all the same" for no preference.
import { addTo } from "../../../base/lists.ts";
import type { Question } from "../../../language/tasks/task.ts";
import { isConcept, isMatter } from "../../text/word-classes.ts";
import { candidatesOf } from "../scene/candidates.ts";
import { type Scene, sceneOf } from "../scene/scene.ts";
import type { LearntWords } from "../scene/stagehand.ts";
import { type LoggedExample, plain } from "./logs.ts";

const LONGEST = 4;
const LEAST_TURNS = 2;
/** Of all turns with a phrase, at least this share must give the value. One more is counted against it. */
const LEAST_PRECISION = 0.55;

interface Said {
  readonly example: LoggedExample;
  readonly scene: Scene;
  readonly phrases: ReadonlySet<string>;
}

/** The runs of words that begin with something to say, or a negation, and end with something to say. */
function phrasesOf({ words, tokens }: Scene): Set<string> {
  const says = (tag: string): boolean => (isMatter(tag) && tag !== "NUMERAL") || tag === "ANY" || tag === "MIDDLE";
  const phrases = new Set<string>();
  words.forEach(({ plainTag, clause }, from) => {
    if (!says(plainTag) && plainTag !== "NOT" && plainTag !== "THAN") return;
    for (let to = from + 1; to <= Math.min(clause.to, from + LONGEST); to++) {
      const last = words[to - 1].plainTag;
      if (says(last) || (isConcept(last) && says(plainTag)))
        phrases.add(
          tokens
            .slice(from, to)
            .map(({ word }) => word)
            .join(" "),
        );
    }
  });
  return phrases;
}

/** Picks phrases until no other accounts for enough of the `missed` turns. A shorter one wins a tie. */
function cover(missed: readonly Said[], isReliable: (phrase: string) => boolean): string[] {
  const counts = new Map<string, number>();
  for (const { phrases } of missed) for (const phrase of phrases) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const ranked = [...counts]
    .filter(([, count]) => count >= LEAST_TURNS)
    .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length);
  const [best] = ranked.find(([phrase]) => isReliable(phrase)) ?? [];
  if (best === undefined) return [];
  return [
    best,
    ...cover(
      missed.filter(({ phrases }) => !phrases.has(best)),
      isReliable,
    ),
  ];
}

/** By value, the phrases with which users give it although its kind does not find it. */
function wordsFor(
  questions: readonly Question[],
  values: readonly string[],
  turns: readonly Said[],
  withPhrase: ReadonlyMap<string, readonly Said[]>,
) {
  const ids = questions.map(({ id }) => id);
  const gives = ({ example }: Said, value: string): boolean =>
    ids.some((id) => Object.hasOwn(example.informs, id) && example.informs[id].map(plain).includes(plain(value)));
  const holds = ({ scene }: Said, value: string): boolean => ids.some((id) => scene.held.get(id)?.includes(value));
  const isFound = ({ scene }: Said, value: string): boolean =>
    candidatesOf(scene, () => []).some(
      ({ moves: { answer }, type }) =>
        type !== "shown" && answer?.type === "answer" && ids.includes(answer.question) && answer.value === value,
    );
  const informing = turns.filter(({ example }) => ids.some((id) => Object.hasOwn(example.informs, id)));
  return values.flatMap((value) => {
    const missed = informing.filter((said) => gives(said, value) && !isFound(said, value));
    const phrases = cover(missed, (phrase) => {
      const telling = (withPhrase.get(phrase) ?? []).filter((said) => gives(said, value) || !holds(said, value));
      return telling.filter((said) => gives(said, value)).length >= LEAST_PRECISION * (telling.length + 1);
    });
    return phrases.length > 0 ? [[value, phrases] as const] : [];
  });
}

export function learnWords(examples: readonly LoggedExample[]): LearntWords {
  const withPhrase = new Map<string, Said[]>();
  const byKind = new Map<string, Question[]>();
  const turns = examples.map((example) => {
    const scene = sceneOf(example.hypothesis, example.context, example.hand);
    const said = { example, scene, phrases: phrasesOf(scene) };
    for (const phrase of said.phrases) addTo(withPhrase, phrase, said);
    return said;
  });
  for (const task of new Set(examples.map(({ context }) => context.task))) {
    for (const question of task?.questions ?? [])
      if (question.kind !== "yes-no") addTo(byKind, question.kind, question);
  }
  const learnt = [...byKind].map(([kind, questions]) => {
    const values = [...(examples[0].hand.kinds.get(kind)?.values ?? []), "any"];
    return [kind, wordsFor(questions, values, turns, withPhrase)] as const;
  });
  return Object.fromEntries(
    learnt.filter(([, words]) => words.length > 0).map(([kind, words]) => [kind, Object.fromEntries(words)]),
  );
}
