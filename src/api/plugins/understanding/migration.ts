// Opens a version 1 snapshot of a form, whose questions were variables, in a domain that declares them as a task.
import { asTerm } from "../../../base/read-value.ts";
import { atom, membersOf, NONE, setValue, term, type Value } from "../../../base/value.ts";
import type { MigrationContext } from "../../../engine/dialogue/module.ts";
import type { Task } from "../../../language/tasks/task.ts";
import { dayOf, readDay, writeDay } from "../../../understanding/kinds/calendar/days.ts";
import type { Prompt } from "../../../understanding/readings/reading.ts";
import type { Vocabulary } from "../../../understanding/vocabulary.ts";
import { entriesOf, likeliest, own, setSurely } from "../state.ts";
import { HISTORY } from "./memory.ts";
import { promptValue } from "./terms.ts";

/** The variables that the library had then, and has no longer. */
const RETIRED = new Set(
  `agenda agreed answers assents attributes believed companions complaints completed content cost-of-error day-in-mind degrees
  exclaiming focus frames heard last-act last-belief last-issue markers misses next nsu_a owners parse periods polar-qud praise
  qud.places round-wh signature skipped slots speaker told topic utterances wh-cues words aside fact(correct)`.split(
    /\s+/,
  ),
);
/** The variables that are kept, and may hold dates. */
const DATED = /^(?:slot\(|fact\(|qud\[|belief$|a_[um]$|new-fec$|uptake$)/;

/** A date had no year, and meant the first such day from the dialogue's day on. */
function withYear(monthAndDay: string, today: string): Value {
  const [month, date] = monthAndDay.split("-").map(Number);
  const days = [0, 1, 2, 3, 4].map((ahead) => dayOf(Number(today.slice(0, 4)) + ahead, month, date));
  const day = days.find((each) => each !== undefined && each >= (readDay(today) ?? 0));
  return atom(day === undefined ? monthAndDay : writeDay(day));
}

/** Gives its year to each date: the last argument of `date(…)`, or of a term that is named after a date's question. */
function dated(value: Value, isDate: boolean, dates: ReadonlySet<string>, today: string): Value {
  if (value.kind === "set") return setValue(value.members.map((member) => dated(member, isDate, dates, today)));
  const parts = asTerm(value);
  if (!parts) return isDate && /^\d\d-\d\d$/.test(value.text) ? withYear(value.text, today) : value;
  const name = (asTerm(parts.functor)?.args[0] ?? parts.functor).text;
  return term(
    parts.functor,
    parts.args.map((arg) => dated(arg, name === "date" || dates.has(name), dates, today)),
  );
}

/** The task with most of the form's questions. */
function taskOf(module: MigrationContext, { assistant }: Vocabulary): Task | undefined {
  const names = new Set(module.names());
  const shared = ({ questions }: Task) => questions.filter(({ id }) => names.has(`question(${id})`)).length;
  return assistant.tasks.filter((task) => shared(task) > 0).sort((a, b) => shared(b) - shared(a))[0];
}

function promptOf(act: Value, belief: Value, owners: Value, task: Task): Prompt {
  const blank = { asked: [], shown: [], offered: [] };
  const {
    functor,
    args: [issue],
  } = asTerm(act) ?? { functor: act, args: [] };
  const parts = functor.text === "Ask" ? asTerm(issue) : undefined;
  if (!parts) return { ...blank, stage: functor.text === "Assert" ? "statement" : "done" };
  const name = parts.functor.text;
  const shown = entriesOf(belief).map(([question, { text }]) => ({ question, value: text }));
  if (name === "correct" || name === "change") return { ...blank, stage: "read-back", shown };
  const owner = parts.args.length === 2 ? new Map(entriesOf(owners)).get(parts.args[0].text)?.text : undefined;
  const asked =
    task.groups.find(({ id }) => id === name)?.parts ??
    task.questions.filter(({ id }) => id === name).map(({ id }) => id);
  const checked = shown.filter(({ question }) => question === owner);
  if (checked.length > 0 && (asked.length === 0 || name === owner)) return { ...blank, stage: "check", shown: checked };
  return { ...blank, stage: asked.length > 0 ? "question" : "proposal", asked };
}

function migrateForm(module: MigrationContext, task: Task, update: (name: string, value: Value) => Value): void {
  const read = (name: string) => update(name, likeliest(module, name));
  const old = new Map(entriesOf(read("belief")));
  // An answer now implies the one that its question is asked after.
  const implied = task.questions.flatMap(({ id, premise }) =>
    old.has(id) && premise?.value && !old.has(premise.question)
      ? [[premise.question, atom(premise.value)] as const]
      : [],
  );
  for (const [question, value] of implied) old.set(question, value);
  const belief = setValue(task.questions.flatMap(({ id }) => (old.has(id) ? [term(id, [old.get(id) ?? NONE])] : [])));
  const [id, act] = [atom(task.id), read("a_m")];
  const isReadBack = act.text.startsWith("Ask(correct(");
  for (const question of task.questions) {
    const slot = `slot(${question.id})`;
    module.setGiven(own(`answer(${task.id},${question.id})`), [slot], ([value]) => [[update(slot, value), 1]]);
  }
  for (const [question, value] of implied) setSurely(module, own(`answer(${task.id},${question})`), value);
  const isAgreed = !isReadBack && read("agreed").text === "yes";
  const values = {
    current: id,
    agreed: isAgreed ? belief : NONE,
    move: isReadBack ? term("Ask", [term("correct", [belief])]) : act,
    prompt: promptValue(promptOf(act, belief, read("owners"), task)),
    completed: read("completed").key === read("belief").key ? belief : NONE,
    marks: setValue(membersOf(read("skipped")).map((question) => term("skipped", [id, question]))),
    latest: read("topic"),
    line: atom(likeliest(module, "u_m").text),
  };
  for (const [name, value] of Object.entries(values)) setSurely(module, own(name), value);
  setSurely(module, "task", id);
  setSurely(module, "belief", belief);
}

export function migrate(module: MigrationContext, vocabulary: Vocabulary): void {
  const task = taskOf(module, vocabulary);
  const dates = new Set(task?.questions.filter(({ kind }) => kind === "date").map(({ id }) => id));
  const update = (name: string, value: Value) =>
    dated(value, dates.has(/^slot\((.*)\)$/.exec(name)?.[1] ?? ""), dates, module.today);
  const { said = [] } = JSON.parse(module.best("utterances") ?? "{}") as { said?: { speaker: string; text: string }[] };
  setSurely(
    module,
    HISTORY,
    term(
      "said",
      said.map(({ speaker, text }) => term(speaker, [atom(text)])),
    ),
  );
  setSurely(module, own("move"), likeliest(module, "a_m"));
  for (const name of module.names()) {
    // The facts that a question has an answer now follow from the answer.
    const isImplied = task?.questions.some(({ id }) => name.startsWith(`fact(${id}(`));
    if (RETIRED.has(name) || isImplied || /^(?:question|wording)\(/.test(name)) module.drop(name);
    else if (DATED.test(name)) module.setGiven(name, [name], ([value]) => [[update(name, value), 1]]);
  }
  if (task) migrateForm(module, task, update);
}
