// The words for the issues that the system raises.
import { asTerm } from "../../base/read-value.ts";
import { itemsOf, membersOf, NONE, type Value } from "../../base/value.ts";
import { gapsIn } from "../../language/tasks/gaps.ts";
import type { Task } from "../../language/tasks/task.ts";
import { spellOut } from "../speech/kinds.ts";
import type { Speaker } from "./speaker.ts";
import type { WordingId } from "./wordings.ts";

export const topicOf = ({ id }: Task): string => id.replace(/[_-]/g, " ");

export const sentences = (...parts: (string | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(" ") || undefined;

/** A gap that has no value yet gets the name of its question, since the question must be asked all the same. */
function asked(speaker: Speaker, ask: string): string | undefined {
  return (
    speaker.fill(ask) ?? speaker.fill(ask, Object.fromEntries(gapsIn(ask).map((gap) => [gap, speaker.nameOf(gap)])))
  );
}

export function askOf(speaker: Speaker, id: string): string | undefined {
  const declared = speaker.question(id) ?? speaker.task?.groups.find((group) => group.id === id);
  const ask = declared?.wordings.get("ask");
  return ask === undefined ? undefined : asked(speaker, ask);
}

/** Every answer is read back: those that the task's `<confirm>` does not name come before it. */
function readBack(speaker: Speaker, answers: Value): string | undefined {
  const wording = speaker.task?.wordings.get("confirm");
  const own = speaker.fill(wording);
  const gaps = own && wording ? gapsIn(wording) : [];
  // Whether a question was asked at all shows the answer that it presupposes.
  const named = [
    ...gaps,
    ...gaps.flatMap((gap) => (speaker.question(gap)?.premise?.value ? [speaker.question(gap)?.premise?.question] : [])),
  ];
  const rest = membersOf(answers).flatMap((answer) => {
    const { functor, args } = asTerm(answer) ?? { functor: NONE, args: [] };
    if (named.includes(functor.text) || (own && args[0].text === "any")) return [];
    const [name, value] = [speaker.nameOf(functor.text), speaker.inWords(functor.text, args[0])];
    return [speaker.line("answer", { name, value }) ?? value];
  });
  if (rest.length === 0) return own ?? speaker.line("confirm-nothing");
  const extras = { answers: rest.join("; ") };
  if (!own) return speaker.line("confirm", extras) ?? `${extras.answers}?`;
  return sentences(speaker.line("confirm-also", extras) ?? `${extras.answers}.`, own);
}

function wants(speaker: Speaker, ids: Value): string | undefined {
  const tasks = membersOf(ids).flatMap(({ text }) => speaker.vocabulary.tasks.get(text) ?? []);
  const called = tasks.map(({ wordings }) => wordings.get("called"));
  const [task, other] = called.includes(undefined) ? tasks.map(topicOf) : called;
  const id = `${called.includes(undefined) ? "about" : "wants"}${other ? "-either" : ""}` as const;
  return speaker.line(id, { task, other }) ?? `${[task, other].filter(Boolean).join(" / ")}?`;
}

function offered(speaker: Speaker, id: string, values: Value): string | undefined {
  const words = speaker.listed("or", id, values);
  if (itemsOf(values).length === 1) return speaker.line("offer", { value: words }) ?? `${words}?`;
  return sentences(words && (speaker.line("offers", { values: words }) ?? `${words}.`), askOf(speaker, id));
}

/** `owner` is the question whose value the issue is about, if it is a check. */
export function issueInWords(speaker: Speaker, issue: Value, owner: string | undefined): string | undefined {
  const { functor, args } = asTerm(issue) ?? { functor: issue, args: [] };
  const [first, second] = args;
  if (owner !== undefined) {
    const value = speaker.inWords(owner, second);
    const own = speaker.fill(speaker.question(owner)?.wordings.get("check"), { [owner]: value });
    // By ear, Jane and Jayne are the same.
    const spelt =
      speaker.question(owner)?.kind === "name"
        ? speaker.line("check-name", { value, letters: spellOut(value) })
        : undefined;
    return own ?? spelt ?? speaker.line("check", { value }) ?? `${value}?`;
  }
  // A task's own question may have one of the library's names, and then has an unknown as its argument.
  const declared = first?.kind === "set" || args.length > 1 ? undefined : askOf(speaker, functor.text);
  if (declared) return declared;
  switch (functor.text) {
    case "correct":
      return readBack(speaker, first);
    case "wants":
      return wants(speaker, first);
    case "which":
      return offered(speaker, first.text, second);
    case "either":
      return speaker.line("either", { values: speaker.listed("or", first.text, second) }) ?? askOf(speaker, first.text);
    case "again": {
      const id = asTerm(first)?.functor.text ?? "";
      return speaker.line(`again-${second.text}` as WordingId, { name: speaker.nameOf(id) }) ?? askOf(speaker, id);
    }
    case "mean":
      return speaker.line(`mean-${first.text}` as WordingId);
    default:
      return askOf(speaker, functor.text) ?? speaker.line(functor.text as WordingId);
  }
}
