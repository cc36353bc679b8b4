// Examples from logged dialogues, whose users' turns say which answers they gave.
import type { Task } from "../../../language/tasks/task.ts";
import { type Analysis, analyse, type Resources, type WordMask } from "../analysis/analysis.ts";
import type { Act } from "../features/act.ts";
import type { Option } from "../model/lattice.ts";
import type { Context } from "../reading.ts";
import type { LearntUnderstander } from "../understander.ts";
import type { Example, Label, PromptExample } from "./example.ts";

/** By question, the accepted values. An empty list says that the right value is not known. */
export type Informs = Readonly<Record<string, readonly string[]>>;

export interface LoggedTurn {
  readonly user?: string;
  readonly system?: string;
  readonly asks?: string | readonly string[];
  readonly informs?: Informs;
}

export interface Log {
  readonly task: Task;
  /** YYYY-MM-DD. */
  readonly today: string;
  readonly turns: readonly LoggedTurn[];
}

/** Logs do not name acts. An utterance may have any for which it has a cue. */
const CUED: readonly (readonly [Act, ...string[]])[] = [
  ["yes", "YES", "RIGHT", "GOOD", "OK", "PROCEED"],
  ["no", "NO", "WRONG", "NOT"],
  ["doubt", "HEDGE", "KNOW", "BUT", "IF", "YES", "RIGHT", "GOOD", "OK"],
  ["repeat", "REPEAT"],
  ["help", "HELP"],
  ["why", "WHY"],
  ["pause", "WAIT"],
  ["skip", "SKIP", "KNOW", "HEDGE"],
  ["undo", "UNDO"],
  ["cancel", "CANCEL"],
  ["restart", "RESTART"],
  ["handover", "HUMAN"],
  ["greet", "GREET"],
  ["thanks", "THANKS"],
  ["bye", "BYE", "THANKS"],
];

/** Normalises a value for comparison with a log's: a number by its size, and other text by its letters and digits. */
export const plain = (text: string): string =>
  /^\s*-?(?:0|[1-9]\d*)\.\d+\s*$|^\s*-\d+\s*$/.test(text)
    ? String(Number(text))
    : text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function cuedActs({ cues }: Analysis): Act[] {
  return CUED.flatMap(([act, ...classes]) => (classes.some((name) => cues.includes(name)) ? [act] : []));
}

export function labelOf(informs: Informs, analysis: Analysis, options: readonly Option[]): Label {
  const informed = new Map(Object.entries(informs).map(([id, values]) => [id, values.map(plain)]));
  const gives = (id: string, values: readonly string[]) => (option: Option) =>
    option.move.type === "answer" && option.move.question === id && values.includes(plain(option.move.value));
  const stance =
    analysis.mode === "yes-no"
      ? informed.get(analysis.asked[0])?.find((value) => value === "yes" || value === "no")
      : undefined;
  const wants = analysis.task.questions.flatMap(({ question: { id, many } }) => {
    const values = stance && id === analysis.asked[0] ? [] : (informed.get(id) ?? []);
    return (many ? values.map((value) => [value]) : [values]).map((each) => gives(id, each));
  });
  function tolerates({ move, candidate }: Option): boolean {
    if (!("question" in move)) return false;
    const values = informed.get(move.question);
    const isHeld = "value" in move && analysis.held.get(move.question)?.includes(move.value as string) === true;
    if (move.type === "ask") return true;
    if (move.type === "answer") return values ? values.length === 0 || values.includes(plain(move.value)) : isHeld;
    if (move.type !== "refuse") return values !== undefined && (move.type === "change" || values.length === 0);
    return isHeld ? values !== undefined : analysis.words[candidate.from].negator !== "";
  }
  const acts: Act[] = stance ? [stance] : ["inform", "unclear", "other", "begin", ...cuedActs(analysis)];
  // A value that no kind has found cannot be required. The reading must still not give another in its place.
  return { acts, wants: wants.filter((wanted) => options.some(wanted)), tolerates };
}

/** The context at the start of a recording. */
export function openingOf(task: Task | undefined, today: string): Context {
  const nothing = { asked: [], shown: [], offered: [], offeredTasks: [], answers: [], latest: [], history: [] };
  return { ...nothing, today, task, stage: "opening", prompt: "", lists: new Map(), explain: false };
}

/** The context after a user's turn, had it been understood. */
function informed(context: Context, informs: Informs): Context {
  const given = Object.entries(informs).filter(([, values]) => values.length > 0);
  const latest = given.map(([question]) => question);
  const takesMany = (id: string) => context.task?.questions.some((question) => question.id === id && question.many);
  const answers = [
    ...context.answers.filter(({ question }) => !latest.includes(question)),
    ...given.flatMap(([question, values]) =>
      values.slice(0, takesMany(question) ? undefined : 1).map((value) => ({ question, value })),
    ),
  ];
  return { ...context, answers, latest: latest.length > 0 ? latest : context.latest };
}

const HISTORY = 4;

/** Visits each turn with the context before it. `read` says what a system's turn did. */
function walk(
  log: Log,
  read: (turn: LoggedTurn, context: Context) => Partial<Context>,
  hear: (turn: LoggedTurn, context: Context) => void,
): void {
  let context = openingOf(log.task, log.today);
  for (const turn of log.turns) {
    const { user, system, informs = {} } = turn;
    if (user === undefined) context = { ...context, prompt: system ?? "", ...read(turn, context) };
    else {
      hear(turn, context);
      context = informed(context, informs);
    }
    const said = { speaker: user === undefined ? "m" : "u", text: user ?? system ?? "" };
    context = { ...context, history: [...context.history.slice(1 - HISTORY), said] };
  }
}

const asksOf = ({ asks }: LoggedTurn): string[] | undefined => (asks === undefined ? undefined : [asks].flat());

/** The system's turns of a log in which those that ask a question say so. */
export function promptExamplesOf(log: Log, resources: Resources, mask?: WordMask): PromptExample[] {
  const examples: PromptExample[] = [];
  const read = (turn: LoggedTurn, context: Context) => {
    examples.push({
      analysis: analyse({ text: turn.system ?? "", probability: 1 }, context, resources, mask),
      asks: asksOf(turn) ?? [],
    });
    return {};
  };
  walk(log, read, () => {});
  return examples;
}

export interface LoggedExample extends Example {
  readonly informs: Informs;
}

/** The users' turns, each in the context that `reader` makes of the system's turn before it. */
export function examplesOf(log: Log, reader: LearntUnderstander): LoggedExample[] {
  const examples: LoggedExample[] = [];
  walk(
    log,
    (turn, context) => reader.readPrompt(turn.system ?? "", context, asksOf(turn)),
    ({ user = "", informs = {} }, context) => {
      const label: Example["label"] = (analysis, options) => labelOf(informs, analysis, options);
      examples.push({
        resources: reader.resources,
        hypothesis: { text: user, probability: 1 },
        context,
        informs,
        label,
      });
    },
  );
  return examples;
}
