// The functions that put acts into words. They know each value's kind, so they need the domain's vocabulary.
import { memoised } from "../../base/memoised.ts";
import { asTerm } from "../../base/read-value.ts";
import { atom, membersOf, NONE, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";
import { declarationsOf } from "../../language/tasks/declarations.ts";
import { GAP } from "../../language/tasks/gaps.ts";
import type { Assistant } from "../../language/tasks/task.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import { issueInWords, sentences } from "../../understanding/wording/questions.ts";
import { remarkInWords } from "../../understanding/wording/remarks.ts";
import { type Owners, SentenceBuilder } from "../../understanding/wording/sentence.ts";
import { Speaker } from "../../understanding/wording/speaker.ts";
import { capitalised } from "../../understanding/wording/template.ts";
import { lexisOf } from "../lexis.ts";

const wordsValue = (words: string | undefined): Value => (words ? atom(capitalised(words)) : NONE);

/** Maps "TASK INDIVIDUAL SORT" to the question that gives that value. */
const ownersIn = memoised((assistant: Assistant): ReadonlyMap<string, string> => {
  const terms = declarationsOf(assistant).flatMap((declared) => asTerm(declared) ?? []);
  const owners = terms
    .filter(({ functor }) => functor.text === "owner")
    .map(({ args }) => args.map(({ text }) => text));
  return new Map(owners.map(([task, individual, sort, question]) => [`${task} ${individual} ${sort}`, question]));
});

function ownersOf({ assistant }: Vocabulary, task: Value): Owners {
  return (proposition) => {
    const parts = asTerm(proposition);
    if (parts?.args.length !== 2) return undefined;
    return ownersIn(assistant).get(`${task.text} ${parts.args[0].text} ${parts.functor.text}`);
  };
}

/** `say(Act, Task, Answers)` puts an act or an aside of the system into words. Given a set of texts, it joins them. */
export const say: DomainFunction = {
  pure: true,
  call([act = NONE, task = NONE, ...known], { today, settings }) {
    const vocabulary = lexisOf(settings);
    if (act.kind === "set") return wordsValue(sentences(...act.members.map(({ text }) => text)));
    if (act === NONE) return NONE;
    const speaker = new Speaker(vocabulary, today, vocabulary.tasks.get(task.text), known);
    const { functor, args } = asTerm(act) ?? { functor: act, args: [] };
    const stated = functor.text === "Assert" ? asTerm(args[0] ?? NONE) : undefined;
    if (stated) return wordsValue(speaker.knowing(args[0]).declared(stated.functor.text));
    if (functor.text !== "Ask" || args.length !== 1) return wordsValue(remarkInWords(speaker, act));
    return wordsValue(issueInWords(speaker, args[0], ownersOf(vocabulary, task)(args[0])));
  },
};

/** `spellOut(Acts, Task, Terms, Issue)` is the full sentence for a user's acts. */
export const spellOut: DomainFunction = {
  pure: true,
  call([acts = NONE, task = NONE, known = NONE, issue = NONE], { today, settings }) {
    const vocabulary = lexisOf(settings);
    const speaker = new Speaker(vocabulary, today, vocabulary.tasks.get(task.text), [known]);
    const builder = new SentenceBuilder(speaker, ownersOf(vocabulary, task));
    const isDenial = ({ text }: Value) => Number(text.startsWith("Assert(Neg("));
    const ordered = membersOf(acts).toSorted((a, b) => isDenial(b) - isDenial(a));
    return wordsValue(sentences(...ordered.map((act) => builder.sentenceOf(act, membersOf(issue)[0] ?? NONE))));
  },
};

/** `phrase(Template, Terms…)` puts `Oslo` for `@origin` if there is a term `origin(Oslo)`. */
export const phrase: DomainFunction = {
  pure: true,
  call: ([template = NONE, ...known], { today, settings }) =>
    template === NONE ? NONE : wordsValue(new Speaker(lexisOf(settings), today, undefined, known).fill(template.text)),
};

/** `draft(Frame, Clause, Terms…)` puts the clause for `@clause`, and fills what gaps it can. `phrase` does the rest. */
export const draft: DomainFunction = {
  pure: true,
  call([frame = NONE, clause = NONE, ...known], { today, settings }) {
    const vocabulary = lexisOf(settings);
    if (frame === NONE) return NONE;
    const speaker = new Speaker(vocabulary, today, undefined, known);
    const whole = frame.text.split("@clause").join(clause.text);
    return atom(whole.replace(GAP, (gap) => speaker.fill(gap) ?? gap));
  },
};
