// What a finished request tells its client, and the metrics.

import type { Dialogue } from "../engine/dialogue/dialogue.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import { onlyCommits } from "./progress.ts";
import type { Progress, Reply, Session } from "./session.ts";

export interface Conclusion extends Pick<Session, "reply" | "tally" | "isDraftMissed"> {
  /** Of the inputs that became final. A step of partial input is not one, and neither is a restart. */
  readonly turns: number;
  readonly misunderstandings: number;
}

/** The answers to the task's questions. The matched record is withheld, as the caller may not be identified yet. */
function answersOf({ definition }: Domain, dialogue: Dialogue): Reply["answers"] {
  const { questions = [] } = definition.assistant.tasks.find(({ id }) => id === dialogue.best("task")) ?? {};
  const answered = questions.filter(({ id }) => dialogue.best(`slot(${id})`) !== undefined);
  return Object.fromEntries(answered.map(({ id }) => [id, dialogue.marginal(`slot(${id})`)[0]]));
}

export function conclude(domain: Domain, dialogue: Dialogue, session: Session, progress: Progress): Conclusion {
  const { turn, exchanges } = progress;
  const said = session.isOwed ? [...session.reply.said] : [];
  let [draft, isDraftMissed] = [session.reply.draft, session.isDraftMissed];
  let [tally, over] = [session.tally, session.reply.over];
  let [turns, misunderstandings] = [0, 0];
  for (const exchange of exchanges) {
    const input = exchange.turn ?? { restart: true };
    // A partial turn's effects wait for the commit. So must its words, which may announce those effects.
    if (input.partial && !input.commit) {
      [draft, isDraftMissed] = [exchange.said, exchange.isMissed];
      continue;
    }
    const isDraftFinal = onlyCommits(input);
    said.push(...(isDraftFinal ? (draft ?? []) : []), ...exchange.said);
    if (!input.restart) turns++;
    if (exchange.isMissed || (isDraftFinal && isDraftMissed)) misunderstandings++;
    [draft, isDraftMissed] = [undefined, undefined];
    [tally, over] = [exchange.tally, exchange.over];
  }
  const earlier = new Map(Object.entries(session.tally));
  const reply: Reply = {
    turn,
    said,
    draft,
    task: dialogue.best("task") ?? null,
    answers: answersOf(domain, dialogue),
    completed: Object.keys(tally).filter((task) => tally[task] > (earlier.get(task) ?? 0)),
    over,
  };
  return { reply, tally, isDraftMissed, turns, misunderstandings };
}
