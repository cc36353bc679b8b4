// Takes a request through a dialogue that defers its effects. Nothing here touches the store or the world.

import { own } from "../api/plugins/state.ts";
import type { EffectOutcome, Turn } from "../base/turn.ts";
import type { Dialogue } from "../engine/dialogue/dialogue.ts";
import { appended, hypothesesOf } from "../engine/dialogue/input.ts";
import type { TurnResult } from "../engine/dialogue/result.ts";
import { charactersOf, type Input, MOST } from "./input.ts";
import { refuse } from "./refusal.ts";
import type { Exchange, Progress, Session, TurnRequest } from "./session.ts";

const TALLY = own("tally(");
const MISSED = /^(missed\(.*\)|other|silence)$/;

export const onlyCommits = (turn: Turn): boolean => turn.commit === true && Object.keys(turn).length === 1;

function statusOf(dialogue: Dialogue): Pick<Exchange, "tally" | "over"> {
  const names = dialogue.names(true).filter((name) => name.startsWith(TALLY));
  const counts = names.map((name) => [name.slice(TALLY.length, -1), Number(dialogue.best(name) ?? 0)]);
  return { tally: Object.fromEntries(counts), over: dialogue.best("over") ?? null };
}

function exchangeOf(turn: Turn | undefined, dialogue: Dialogue, { said, effects, decisions }: TurnResult): Exchange {
  const isMissed = decisions.some(({ chosen }) => MISSED.test(chosen.aside ?? ""));
  return { turn, today: dialogue.today, said, effects, outcomes: [], isMissed, ...statusOf(dialogue) };
}

/** Appending multiplies the hypotheses, so small requests could add up to a turn of any size. */
function checkAppended(dialogue: Dialogue, { user = "" }: Input): void {
  const earlier = dialogue.snapshot().moment.partial?.hypotheses ?? [];
  if (charactersOf(appended(earlier, hypothesesOf(user))) > MOST.appended) {
    refuse("too-large", `The hypotheses of an utterance may grow to ${MOST.appended} characters in all.`);
  }
}

/** Sends the inputs until one has effects. */
async function advance(dialogue: Dialogue, from: Progress): Promise<Progress> {
  if (from.effects.length > 0 || from.inputs.length === 0) return from;
  const [input, ...inputs] = from.inputs;
  const before = dialogue.turn;
  const result = await dialogue.send(input);
  const exchanges = [...from.exchanges, exchangeOf(input, dialogue, result)];
  const turn = from.turn + dialogue.turn - before;
  return advance(dialogue, { request: from.request, turn, exchanges, effects: result.effects, inputs });
}

/** For a dialogue that has only just started up. */
export function beginFirst(dialogue: Dialogue, request: TurnRequest, input: Input): Promise<Progress> {
  const { last } = dialogue;
  const [exchanges, inputs] = [[exchangeOf(undefined, dialogue, last)], input.restart ? [] : [input]];
  return advance(dialogue, { request, turn: 0, exchanges, effects: last.effects, inputs });
}

export function begin(dialogue: Dialogue, { reply }: Session, request: TurnRequest, input: Input): Promise<Progress> {
  if (reply.draft && input.partial === "append") checkAppended(dialogue, input);
  const revises = input.user !== undefined && input.partial !== "start";
  // An input that ends the utterance in progress must not be read before that one's outcomes are known.
  const commitsFirst = reply.draft && !revises && !input.restart && !onlyCommits(input);
  const inputs: Turn[] = commitsFirst ? [{ commit: true }, input] : [input];
  return advance(dialogue, { request, turn: reply.turn, exchanges: [], effects: [], inputs });
}

/** Continues once the effects are done. `outcomes` is parallel to them, with undefined where a module takes none. */
export async function proceed(
  dialogue: Dialogue,
  from: Progress,
  outcomes: readonly (EffectOutcome | undefined)[],
): Promise<Progress> {
  const heard = outcomes.flatMap((outcome, i) => (outcome ? [{ ...outcome, module: from.effects[i].module }] : []));
  if (heard.length === 0) return advance(dialogue, { ...from, effects: [] });
  const { said, effects } = await dialogue.send({ outcomes: heard });
  const last = from.exchanges[from.exchanges.length - 1];
  const exchanges = from.exchanges.with(-1, {
    ...last,
    ...statusOf(dialogue),
    said: [...last.said, ...said],
    effects: [...last.effects, ...effects],
    outcomes: [...last.outcomes, ...heard.map(({ id: _id, ...recorded }) => recorded)],
  });
  return advance(dialogue, { ...from, exchanges, effects });
}
