// The words for all that is no question: asides, objections and endings.
import { asTerm } from "../../base/read-value.ts";
import { atom, NONE, setValue, type Value } from "../../base/value.ts";
import { topicOf } from "./questions.ts";
import type { Speaker } from "./speaker.ts";
import type { WordingId } from "./wordings.ts";

/** More would be tiring to listen to. */
const MOST_NAMED = 7;

function help(speaker: Speaker, id: string | undefined): string | undefined {
  const { assistant, kinds } = speaker.vocabulary;
  const question = id === undefined ? undefined : speaker.question(id);
  const own = speaker.fill(question?.wordings.get("help"));
  if (own) return own;
  const values = question && question.kind !== "yes-no" ? kinds.get(question.kind)?.values : undefined;
  if (question && values && values.length <= MOST_NAMED) {
    return speaker.line("help-values", { values: speaker.listed("or", question.id, setValue(values.map(atom))) });
  }
  const tasks = assistant.tasks.filter(({ examples }) => examples.length > 0).slice(0, MOST_NAMED);
  if (question || tasks.length === 0 || speaker.declared("help")) return speaker.line("help");
  const called = tasks.flatMap(({ wordings }) => wordings.get("called") ?? []);
  return called.length === tasks.length
    ? speaker.line("help-tasks", { tasks: speaker.joined("or", called) })
    : speaker.line("help-topics", { tasks: speaker.joined("and", tasks.map(topicOf)) });
}

function invalid(speaker: Speaker, id: string, problem: string): string | undefined {
  const question = speaker.question(id);
  const own = problem === "vague" ? undefined : speaker.fill(question?.wordings.get("invalid"));
  if (own || !question) return own;
  if (problem !== "out-of-range") {
    return speaker.line(`${problem}-${question.kind}` as WordingId) ?? speaker.line(problem as WordingId);
  }
  const [min, max] = [question.min, question.max].map((n) => (n === undefined ? n : speaker.inWords(id, atom(`${n}`))));
  return speaker.line(min === undefined ? "too-large" : max === undefined ? "too-small" : "out-of-range", { min, max });
}

/** A reason is the id of a wording, or the words themselves. */
function reasonInWords(speaker: Speaker, { text }: Value): string {
  return speaker.line(text as WordingId) ?? text;
}

function ending(speaker: Speaker, id: "done" | "failed", results: Value): string | undefined {
  const { task, vocabulary } = speaker;
  const informed = speaker.knowing(results);
  const own = informed.fill(task?.wordings.get(id));
  // A task that only prepares another has nothing to announce.
  const isSilent = id === "done" && vocabulary.assistant.tasks.some(({ needs }) => needs === task?.id);
  return own ?? (isSilent ? undefined : informed.line(id));
}

export function remarkInWords(speaker: Speaker, remark: Value): string | undefined {
  const { functor, args } = asTerm(remark) ?? { functor: remark, args: [] };
  const [first = NONE, second = NONE] = args;
  switch (functor.text) {
    case "help":
      return help(speaker, args[0]?.text);
    case "why":
      return speaker.fill(speaker.question(first.text)?.wordings.get("why")) ?? speaker.line("why");
    case "have":
    case "changed":
      return speaker.line(functor.text, { value: speaker.inWords(first.text, speaker.values.get(first.text) ?? NONE) });
    case "missed":
      return speaker.line(`missed-${Math.min(Number(first.text), 2)}` as WordingId);
    case "invalid":
      return invalid(speaker, first.text, second.text);
    case "objection":
      return reasonInWords(speaker, second);
    case "done":
      return ending(speaker, "done", first);
    case "failed":
      return first === NONE ? ending(speaker, "failed", NONE) : reasonInWords(speaker, first);
    case "Handover":
      return speaker.vocabulary.assistant.handover?.wording;
    default:
      return speaker.line(functor.text as WordingId);
  }
}
