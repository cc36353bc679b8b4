// Puts values and wordings into words for one task, filling gaps from the known terms.
import { asTerm } from "../../base/read-value.ts";
import { itemsOf, membersOf, type Value } from "../../base/value.ts";
import { tasksNeededBy } from "../../language/tasks/references.ts";
import type { Question, Task } from "../../language/tasks/task.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { type Filler, fill } from "./template.ts";
import type { WordingId } from "./wordings.ts";

/** Words for further gaps, by their name. */
export type Extras = Readonly<Record<string, string | undefined>>;

/** Attributes of the NSU rules (Dragone, 2015) whose values are said by a kind with another name. */
const ATTRIBUTE_KINDS: Readonly<Record<string, string>> = { price: "number" };

/** These values are English words, which a language without wordings must not say. */
const SIGNS: ReadonlyMap<string, string> = new Map(Object.entries({ yes: "✓", no: "✗", any: "–" }));

export class Speaker {
  /** The last argument of each term, by its functor. The first term of a name counts. */
  readonly values = new Map<string, Value>();

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly today: string,
    readonly task: Task | undefined,
    terms: readonly Value[],
  ) {
    for (const member of terms.flatMap(membersOf)) {
      const parts = asTerm(member);
      const value = parts?.args.at(-1);
      if (parts && value && !this.values.has(parts.functor.text)) this.values.set(parts.functor.text, value);
    }
  }

  /** A copy that also knows these terms, which take precedence. */
  knowing(...terms: Value[]): Speaker {
    const speaker = new Speaker(this.vocabulary, this.today, this.task, terms);
    for (const [name, value] of this.values) if (!speaker.values.has(name)) speaker.values.set(name, value);
    return speaker;
  }

  /** Looks in the task and those that it needs, or in all tasks if there is none. */
  question(id: string): Question | undefined {
    const { task, vocabulary } = this;
    const tasks = task ? [task, ...tasksNeededBy(task, vocabulary.tasks)] : vocabulary.assistant.tasks;
    for (const { questions } of tasks) for (const question of questions) if (question.id === id) return question;
    return undefined;
  }

  /** What users call it. */
  nameOf(id: string): string {
    return this.question(id)?.called[0] ?? id.replaceAll("_", " ");
  }

  /** By the kind of the question `name`, or else the kind of that name. Nothing is guessed from the value's shape. */
  inWords(name: string, value: Value): string {
    if (value.kind === "set" || value.kind === "array") return this.listed("and", name, value);
    const { today, vocabulary } = this;
    const question = this.question(name);
    const { text } = value;
    if (text === "any" || question?.kind === "yes-no") return this.line(text as WordingId) ?? SIGNS.get(text) ?? text;
    const kind = vocabulary.kinds.get(question?.kind ?? ATTRIBUTE_KINDS[name] ?? name);
    return kind?.say(text, { today, language: vocabulary.language.tag, question }) ?? text;
  }

  listed(conjunction: "and" | "or", name: string, values: Value): string {
    return this.joined(
      conjunction,
      itemsOf(values).map((value) => this.inWords(name, value)),
    );
  }

  joined(conjunction: "and" | "or", items: readonly string[]): string {
    if (items.length < 2) return items.join("");
    return this.line(conjunction, { first: items.slice(0, -1).join(", "), last: items.at(-1) }) ?? items.join(", ");
  }

  /** Undefined if there is no wording, or it has a gap that nothing fills. */
  fill(wording: string | undefined, extras: Extras = {}): string | undefined {
    const text = wording && fill(wording, (gap) => this.filler(gap, extras));
    return text && (this.vocabulary.language.wordings.polish?.(text) ?? text);
  }

  /** The domain's `<wording>` with this id. */
  declared(id: string, extras?: Extras): string | undefined {
    return this.fill(this.vocabulary.assistant.wordings.get(id)?.text, extras);
  }

  line(id: WordingId, extras?: Extras): string | undefined {
    return this.declared(id, extras) ?? this.fill(this.vocabulary.language.wordings.lines[id], extras);
  }

  private filler(gap: string, extras: Extras): Filler | undefined {
    const extra = Object.hasOwn(extras, gap) ? extras[gap] : undefined;
    if (extra !== undefined) return { value: extra, words: extra };
    const value = this.values.get(gap);
    if (!value || itemsOf(value).some(({ text }) => text === "any")) return undefined;
    return { value: value.text, words: this.inWords(gap, value) };
  }
}
