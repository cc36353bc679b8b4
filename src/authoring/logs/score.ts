// Replays logged dialogues, and sets what the domain believes against their right answers.
import { sum } from "../../base/sum.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import type { Question } from "../../language/tasks/task.ts";
import { plain } from "../../understanding/readings/training/logs.ts";
import { placed } from "../transcripts/transcript.ts";
import { likeliestText } from "./learn.ts";
import type { LoggedDialogue } from "./read.ts";

/** What was believed of one question after one user's turn. */
export interface Verdict {
  readonly question: string;
  /** The likeliest value, where having none counts as one. */
  readonly value: string | undefined;
  readonly probability: number;
  /** Undefined if there should be no value, and empty if the right one is not known. */
  readonly wanted: readonly string[] | undefined;
  readonly isRight: boolean;
  /** This turn gave the answer. */
  readonly isStated: boolean;
}

export interface JudgedTurn {
  readonly log: LoggedDialogue;
  readonly text: string;
  readonly verdicts: readonly Verdict[];
}

function beliefIn(dialogue: Dialogue, id: string): Pick<Verdict, "value" | "probability"> {
  const outcomes = dialogue.marginal(`slot(${id})`);
  const none = 1 - sum(outcomes.map(({ probability }) => probability));
  return outcomes[0]?.probability > none ? outcomes[0] : { value: undefined, probability: none };
}

function fits({ many }: Question, value: string | undefined, wanted: Verdict["wanted"]): boolean {
  if (!wanted || wanted.length === 0) return wanted !== undefined || value === undefined;
  if (value === undefined) return false;
  const sorted = (values: readonly string[]): string => values.map(plain).sort().join();
  return many ? sorted(value.split(",")) === sorted(wanted) : wanted.map(plain).includes(plain(value));
}

export async function judgeLogs(
  domain: Domain,
  logs: readonly LoggedDialogue[],
  options: StartOptions = {},
): Promise<JudgedTurn[]> {
  const judged: JudgedTurn[] = [];
  const planner = !logs.some(({ turns }) => turns.some(({ system }) => system !== undefined));
  for (const log of logs) {
    const dialogue = await domain.start({ ...options, today: options.today ?? log.today, planner, effects: "skip" });
    const wanted = new Map<string, readonly string[]>();
    for (const { user, system, asks, mentions = [], informs = {} } of log.turns) {
      const turn = { user, system, asks };
      await dialogue.send(turn).catch((cause: unknown) => {
        throw placed(cause, { turn, span: log.span });
      });
      for (const id of mentions) if (!wanted.has(id)) wanted.set(id, []);
      if (user === undefined) continue;
      const stated = new Map(Object.entries(informs));
      for (const [id, values] of stated) wanted.set(id, values);
      const verdicts = log.task.questions.map((question): Verdict => {
        const { id } = question;
        const { value, probability } = beliefIn(dialogue, id);
        const isRight = fits(question, value, wanted.get(id));
        return {
          question: id,
          value,
          probability,
          wanted: wanted.get(id),
          isRight,
          isStated: Boolean(stated.get(id)?.length),
        };
      });
      judged.push({ log, text: likeliestText(user), verdicts });
    }
  }
  return judged;
}
