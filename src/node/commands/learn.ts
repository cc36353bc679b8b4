import type { Command } from "commander";
import { LearningCurve } from "../../authoring/learning/curve.ts";
import { agreement, learn, type Recording } from "../../authoring/learning/recordings.ts";
import { holdsLogs } from "../../authoring/logs/read.ts";
import { addDomainOptions, type DomainOptions, openDomain, startOptions } from "../domain-options.ts";
import { isStored } from "../files.ts";
import { findTranscripts } from "../find-files.ts";
import { LEARN_HELP } from "../help.ts";
import {
  addLearningOptions,
  checkTargets,
  finishLearning,
  type LearningOptions,
  priorOf,
  requireParameters,
} from "../learning-output.ts";
import { fileLines } from "../lines.ts";
import { Output } from "../output.ts";
import { progressBar } from "../progress-bar.ts";
import { note } from "../terminal.ts";
import { openTranscript, type TranscriptOptions } from "../transcript-file.ts";
import { addTranscriptOptions } from "../transcript-options.ts";

type Options = DomainOptions & LearningOptions & Pick<TranscriptOptions, "encoding" | "speakers">;

async function run(paths: readonly string[], options: Options): Promise<void> {
  const files = findTranscripts(paths);
  // A pipe can be read only once, and XML names its own encoding. Both are transcripts.
  const lines = new Map(
    files
      .filter((file) => isStored(file) && !/\.xml$/i.test(file))
      .map((file) => [file, fileLines(file, options.encoding)]),
  );
  if (![...lines.values()].some(holdsLogs)) return learnParameters(files, options);
  const { learnFromLogs } = await import("../learn-readings.ts");
  return learnFromLogs(new Map(files.map((file) => [file, fileLines(file, options.encoding)])), options);
}

async function learnParameters(files: readonly string[], options: Options): Promise<void> {
  checkTargets(options);
  const domain = await openDomain(options);
  requireParameters(domain, "Declare some in <parameters>, and use them as weights.");
  const before = await priorOf(domain, options);
  const output = new Output();
  const warn: TranscriptOptions["warn"] = (warning) => output.report([warning]);
  const { settings, definition } = domain;
  const recordings: Recording[] = [];
  // Counting reads every file to its end, so a bad line is found before any time is spent.
  let [turns, hasWizard] = [0, false];
  for (const path of files) {
    const recording = await openTranscript(path, { ...options, settings, assistant: definition.assistant, warn });
    recordings.push(recording);
    for (const { turn } of recording.entries) {
      if (!turn.restart) turns++;
      hasWizard ||= turn.wizard !== undefined;
    }
  }

  const start = { ...startOptions(options), parameters: before };
  const curve = new LearningCurve(before);
  const bar = progressBar("Learning");
  const after = await learn(domain, recordings, {
    ...start,
    onWarning: warn,
    onTurn(progress) {
      curve.add(progress);
      bar.update(progress.turn / turns);
    },
  }).finally(() => bar.stop());

  const lines = [`Learnt from ${turns} turns.`];
  if (hasWizard) {
    const [was, is] = [
      await agreement(domain, recordings, start),
      await agreement(domain, recordings, { ...start, parameters: after }),
    ];
    lines.push(
      `Of the wizard's ${is.choices} choices there, the planner repeated ${was.repeated} before, and ${is.repeated} now.`,
    );
  }
  await finishLearning(lines, before, after, curve, options);
  if ([...before].every(([name, prior]) => after.get(name) === prior)) {
    note("No parameter moved. One learns when a prediction that uses it meets its value, or from a wizard's actions.");
  }
}

export function define(program: Command): void {
  const command = program
    .command("learn")
    .addHelpText("after", LEARN_HELP)
    .description(
      "Learn from recorded dialogues: a domain's parameters, or how its users answer if the logs have the answers.",
    )
    .argument("<transcripts...>", "files or folders, in any format that replay or score reads")
    .option("--credit <text>", "credit and licence of logs with answers, to keep in the file");
  addTranscriptOptions(addLearningOptions(addDomainOptions(command))).action(run);
}
