import { addCensus, type Census, emptyCensus, tally } from "../../authoring/replay/census.ts";
import { censusJson, describeCensus } from "../../authoring/replay/census-view.ts";
import { Shown } from "../../authoring/replay/shown.ts";
import { replay } from "../../authoring/replay/step.ts";
import { type Comprehension, comprehensionIn, differences, noteUserTurn } from "../../authoring/replay/survey.ts";
import { placed } from "../../authoring/transcripts/transcript.ts";
import { type Diagnostic, faultsOf } from "../../base/diagnostic.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { openDomain } from "../domain-options.ts";
import { Output } from "../output.ts";
import { styleFor } from "../style.ts";
import { printable } from "../terminal.ts";
import { type Job, runJob } from "../threads.ts";
import { type ReplayOptions, startFor, transcriptFor } from "./options.ts";

interface Surveyed {
  readonly census: Census;
  readonly diagnostics: readonly Diagnostic[];
}

interface Versions {
  readonly domain: Domain;
  readonly understood: Comprehension;
  readonly other: Domain | undefined;
}

/** Logs tell of what is past, so nothing in them is done to the world again. */
async function survey(
  file: string,
  { domain, understood, other }: Versions,
  options: ReplayOptions,
  warn: (warning: Diagnostic) => void,
): Promise<Census> {
  const transcript = await transcriptFor(domain, file, options, warn);
  const dialogue = await startFor(domain, transcript, options, { explain: true, effects: "skip" });
  const twin = other && (await startFor(other, transcript, options, { effects: "skip" }));
  const shown = new Shown(options.show);
  const census = { ...emptyCensus(), files: 1 };
  let current = { prompt: "", turns: 0, changedTurns: 0, differences: [] as string[] };
  await replay(dialogue, transcript.entries, async ({ turn, result }, entry) => {
    const span = entry?.span ?? { file, line: 1, column: 1 };
    if (turn?.restart) current = { prompt: "", turns: 0, changedTurns: 0, differences: [] };
    else if (turn && ++current.turns === 1) census.dialogues++;
    if (turn?.user !== undefined && !turn.partial) {
      const words = dialogue.marginal(domain.settings.user)[0]?.value ?? "";
      noteUserTurn(census, { words, prompt: current.prompt, span }, dialogue, understood(dialogue));
    }
    current.prompt = result.said.at(-1) ?? current.prompt;
    if (!twin) return;
    if (turn) await twin.send(turn).catch((cause) => Promise.reject(placed(cause, { turn, span })));
    const found = differences(twin, dialogue, shown, domain.settings.system);
    // A value that stays different is one change, not one for each later turn.
    for (const change of found) if (!current.differences.includes(change)) tally(census.changes, change, span);
    if (found.length > 0 && ++current.changedTurns === 1) census.changedDialogues++;
    current.differences = found;
  });
  return census;
}

export const summaryJob: Job<ReplayOptions, Surveyed> = {
  name: "summary",
  async prepare(options, warn) {
    const domain = await openDomain(options, warn);
    const other =
      options.against === undefined ? undefined : await openDomain({ ...options, domain: options.against }, warn);
    const versions = { domain, understood: comprehensionIn(domain.definition), other };
    return async (file) => {
      const warnings: Diagnostic[] = [];
      try {
        return {
          census: await survey(file, versions, options, (warning) => warnings.push(warning)),
          diagnostics: warnings,
        };
      } catch (cause) {
        return { census: { ...emptyCensus(), badFiles: 1 }, diagnostics: faultsOf(cause) };
      }
    };
  },
};

export async function summarise(files: readonly string[], options: ReplayOptions): Promise<void> {
  const output = new Output();
  const sum = emptyCensus();
  for await (const { census, diagnostics } of runJob(summaryJob, options, files, options.jobs)) {
    addCensus(sum, census);
    output.report(diagnostics);
  }
  output.write(
    options.json ? `${printable(censusJson(sum))}\n` : describeCensus(sum, options.against, styleFor(options.screen)),
  );
  await output.flush();
}
