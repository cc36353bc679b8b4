// What `probdial learn` does with logs that have the right answers.
import { basename } from "node:path";
import { learnReadings } from "../authoring/logs/learn.ts";
import type { Lines } from "../authoring/transcripts/transcript.ts";
import { fail } from "../base/diagnostic.ts";
import { FORMAT, modelText } from "../understanding/readings/model/format.ts";
import { type DomainOptions, openDomain } from "./domain-options.ts";
import { checkTarget, type LearningOptions } from "./learning-output.ts";
import { logsIn } from "./log-files.ts";
import { Output } from "./output.ts";
import { note } from "./terminal.ts";
import { writeWhole } from "./write.ts";

const withShare = ([phrase, share]: [string, number]): string => (share < 1 ? `${phrase} (${share})` : phrase);

export async function learnFromLogs(
  files: ReadonlyMap<string, Lines>,
  options: DomainOptions & LearningOptions & { readonly credit?: string },
): Promise<void> {
  const { out, credit } = options;
  if (options.curve ?? options.parameters)
    fail("bad-option", "--curve and --parameters are for parameters, which logs with answers do not teach.");
  checkTarget(out, FORMAT);
  const domain = await openDomain(options);
  const logs = logsIn(files, domain);
  const model = { ...(await learnReadings(domain, logs, options)), credit };
  if (out) writeWhole(out, modelText(model));
  const words = Object.entries(model.words ?? {}).flatMap(([kind, values]) =>
    Object.entries(values).map(
      ([value, phrases]) => `  ${kind} ${value}: ${Object.entries(phrases).map(withShare).join(", ")}`,
    ),
  );
  const summary = `Learnt from ${logs.length} dialogues: weights for ${Object.keys(model.weights).length} features, and words for ${words.length} values.`;
  await new Output().print([summary, ...words]);
  note(
    out
      ? `Wrote ${out}. To use it, add <readings file="${basename(out)}"/> to the domain's <settings>.`
      : "Add --out FILE to keep what was learnt.",
  );
}
