import { lexisOf } from "../../api/lexis.ts";
import { localDay } from "../../base/day.ts";
import type { Heard } from "../../base/turn.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { hypothesesOf } from "../../engine/dialogue/input.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import type { ReadingsModel } from "../../understanding/readings/index.ts";
import { adapt } from "../../understanding/readings/training/adapt.ts";
import type { LoggedDialogue } from "./read.ts";

export const likeliestText = (heard: Heard): string =>
  hypothesesOf(heard).toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? "";

/** A model for the domain to name. What it has learnt before is set aside, so the same logs give the same model. */
export function learnReadings(
  domain: Domain,
  logs: readonly LoggedDialogue[],
  options: Pick<StartOptions, "seed" | "today"> = {},
): Promise<ReadingsModel> {
  const dated = logs.map(({ task, today, turns }) => ({
    task,
    today: options.today ?? today ?? localDay(),
    turns: turns.map((turn) => ({ ...turn, user: turn.user === undefined ? undefined : likeliestText(turn.user) })),
  }));
  return adapt(dated, lexisOf(domain.settings), options.seed);
}
