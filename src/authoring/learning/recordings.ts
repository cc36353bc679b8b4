import type { Parameters } from "../../base/continuous.ts";
import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import type { Turn } from "../../base/turn.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import type { TurnResult } from "../../engine/dialogue/result.ts";
import { LEARNING_ALL } from "../../language/rules/settings.ts";
import { placed, type Transcript } from "../transcripts/transcript.ts";
import { frozen, type Progress } from "./progress.ts";

/** Dialogues to learn from: their inputs, and what a wizard did. */
export interface Recording extends Pick<Transcript, "today" | "effects" | "outcomes"> {
  /** It has system turns, so the planner stays silent. */
  readonly recording: boolean;
  readonly entries: Iterable<{ readonly turn: Turn; readonly span?: Span }>;
}

export interface LearnOptions extends Pick<StartOptions, "seed" | "today" | "inference" | "parameters"> {
  readonly onTurn?: (progress: Progress) => void;
  readonly onWarning?: (warning: Diagnostic) => void;
}

export interface Agreement {
  /** The wizard's choices. */
  readonly choices: number;
  /** Those that the planner would have made too. */
  readonly repeated: number;
}

/** Runs the dialogues one after the other, each with the parameters that the one before has left. */
async function run(
  domain: Domain,
  recordings: Iterable<Recording>,
  options: LearnOptions,
  onResult: (result: TurnResult, parameters: Parameters) => void,
): Promise<Parameters> {
  let parameters = options.parameters ?? domain.parameters;
  for (const { recording, today: first, effects = "skip", outcomes, entries } of recordings) {
    let today = options.today ?? first;
    // What a recorded dialogue did to the world is not done again.
    const start = () => domain.start({ ...options, today, planner: !recording, effects, outcomes, parameters });
    let dialogue = await start();
    for (const { turn, span } of entries) {
      today = turn.today ?? today;
      if (turn.restart) {
        dialogue = await start();
        continue;
      }
      const result = await dialogue.send(turn).catch((cause: unknown) => {
        throw span ? placed(cause, { turn, span }) : cause;
      });
      for (const warning of result.warnings) options.onWarning?.({ ...warning, span: warning.span ?? span });
      parameters = new Map([...parameters, ...dialogue.parameters()]);
      onResult(result, parameters);
    }
  }
  return parameters;
}

/** The parameters after all that the recordings show: predictions that met their values, wizards' actions and rewards. */
export function learn(
  domain: Domain,
  recordings: Iterable<Recording>,
  options: LearnOptions = {},
): Promise<Parameters> {
  let turn = 0;
  const learner = domain.withSettings(LEARNING_ALL);
  return run(learner, recordings, options, (_, parameters) => options.onTurn?.({ turn: ++turn, parameters }));
}

/** How often the planner, with the parameters frozen, would have chosen as the wizard did. */
export async function agreement(
  domain: Domain,
  recordings: Iterable<Recording>,
  options: LearnOptions = {},
): Promise<Agreement> {
  let [choices, repeated] = [0, 0];
  const parameters = frozen(options.parameters ?? domain.parameters);
  await run(domain, recordings, { ...options, parameters, onWarning: undefined }, ({ decisions }) => {
    for (const { by, chosen, planned } of decisions) {
      if (by !== "wizard") continue;
      choices++;
      const same = ([action, value]: [string, string]) =>
        readValue(value).key === readValue(planned[action] ?? "None").key;
      if (Object.entries(chosen).every(same)) repeated++;
    }
  });
  return { choices, repeated };
}
