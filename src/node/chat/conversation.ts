import { Explainer } from "../../authoring/explain/index.ts";
import { localDay } from "../../base/day.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import type { Actions, TurnResult } from "../../engine/dialogue/result.ts";
import type { Wizard } from "../../engine/dialogue/turn-run.ts";

const UNDOABLE_TURNS = 100;

/** An input that was taken, and the answer to it. */
export interface Taken extends Answer {
  /** With the outcomes of its effects. */
  readonly turn: Turn;
  /** The dialogue's count of turns. The steps of one utterance share a number. */
  readonly number: number;
  readonly day: string;
}

type Answer = Pick<TurnResult, "said" | "effects" | "outcomes">;

/** Without the trace, which holds on to the turn's states. */
const answerIn = ({ said, effects, outcomes }: TurnResult): Answer => ({ said, effects, outcomes });

/** A dialogue with the inputs that led to it, so that it can be saved, and run again on an edited domain. */
export class Conversation {
  readonly taken: Taken[] = [];
  dialogue!: Dialogue;
  explainer!: Explainer;
  opening!: Answer;
  private consult: Wizard | undefined;
  /** The day of the turn that is being replayed. */
  private replayedDay: string | undefined;

  private constructor(
    readonly domain: Domain,
    private readonly options: StartOptions,
  ) {}

  static async start(domain: Domain, options: StartOptions, day?: string): Promise<Conversation> {
    const conversation = new Conversation(domain, options);
    conversation.replayedDay = day;
    const wizard: Wizard = (decision) => conversation.consult?.(decision);
    const clock = () => conversation.replayedDay ?? (options.clock ?? localDay)();
    conversation.dialogue = await domain.start({ ...options, history: UNDOABLE_TURNS, explain: true, wizard, clock });
    conversation.explainer = new Explainer(domain, conversation.dialogue);
    conversation.opening = answerIn(conversation.dialogue.last);
    return conversation;
  }

  /** `wizard` makes the turn's first decision, which is all that a recorded turn can hold. */
  async send(turn: Turn, wizard?: Wizard): Promise<TurnResult> {
    // The dialogue would commit by itself, but undo could then stop at a point that no list of inputs reaches.
    const endsUtterance = turn.user === undefined ? !turn.commit && !turn.restart : turn.partial === "start";
    if (endsUtterance && this.taken.at(-1)?.turn.partial) await this.send({ commit: true });
    let chosen: Actions | undefined;
    if (wizard && !turn.restart && !turn.partial) {
      this.consult = async (decision) => {
        this.consult = undefined;
        chosen = await wizard(decision);
        return chosen;
      };
    }
    try {
      const result = await this.dialogue.send(turn);
      const { outcomes } = result;
      this.taken.push({
        ...answerIn(result),
        turn: { ...turn, ...(chosen && { wizard: chosen }), ...(outcomes.length > 0 && { outcomes }) },
        number: this.dialogue.turn,
        day: this.dialogue.today,
      });
      return result;
    } finally {
      this.consult = undefined;
    }
  }

  undo(): boolean {
    if (!this.dialogue.undo()) return false;
    this.taken.length = this.taken.findLastIndex(({ number }) => number <= this.dialogue.turn) + 1;
    return true;
  }

  /** The same inputs on another domain. What they did to the world is not done again. */
  async replayedOn(domain: Domain): Promise<Conversation> {
    const { id, today } = this.dialogue.identity;
    const { outcomes } = this.opening;
    const next = await Conversation.start(domain, { ...this.options, id, outcomes, effects: "skip" }, today);
    for (const { turn, day } of this.taken) {
      next.replayedDay = day;
      await next.send(turn);
    }
    next.replayedDay = undefined;
    next.dialogue.effects = "perform";
    // Ids count on from what was really done, whatever the new rules would have asked for.
    next.dialogue.ledger = this.dialogue.ledger;
    return next;
  }
}
