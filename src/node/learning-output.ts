import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { componentsOf, type LearningCurve } from "../authoring/learning/curve.ts";
import { LEARNT_MARK, parametersXml } from "../authoring/learning/parameters-file.ts";
import type { Parameters } from "../base/continuous.ts";
import { fail } from "../base/diagnostic.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import { columns, figure } from "./columns.ts";
import { isStored, readXmlText } from "./files.ts";
import { loadDomainFile } from "./load.ts";
import { Output } from "./output.ts";
import { note } from "./terminal.ts";
import { writeWhole } from "./write.ts";

export interface LearningOptions {
  readonly parameters?: string;
  readonly out?: string;
  readonly curve?: string;
}

export function addLearningOptions(command: Command): Command {
  return command
    .option("--parameters <file>", "start from this <parameters> file instead of the domain's priors")
    .option("-o, --out <file>", "write what was learnt, for the domain to name")
    .option("--curve <file>", "draw the learning curve as SVG");
}

/** Refuses before the learning, not after it, a file that cannot or must not be written. */
export function checkTarget(path: string | undefined, mark: string): void {
  if (path === undefined) return;
  if (!existsSync(dirname(path))) fail("file", `Cannot write ${path}: its folder does not exist.`);
  if (isStored(path) && !readXmlText(path).includes(mark)) {
    fail("file", `${path} holds something else, which would be lost.`, undefined, "Name a new file.");
  }
}

export function checkTargets({ out, curve }: LearningOptions): void {
  checkTarget(out, LEARNT_MARK);
  checkTarget(curve, "<svg");
}

/** The domain's parameters, replaced by those of `--parameters`. */
export async function priorOf(domain: Domain, { parameters: file }: LearningOptions): Promise<Parameters> {
  if (file === undefined) return domain.parameters;
  const { parameters, definition } = await loadDomainFile(file);
  for (const [name, { mean }] of parameters) {
    if (domain.parameters.get(name)?.mean.length === mean.length) continue;
    fail(
      "undeclared-parameter",
      `The domain has no parameter ${name} of this length.`,
      definition.variables.get(name)?.span,
    );
  }
  return new Map([...domain.parameters, ...parameters]);
}

export function requireParameters({ parameters, files }: Domain, hint: string): void {
  if (parameters.size === 0) fail("nothing-to-learn", `${files[0]} has no parameters to learn.`, undefined, hint);
}

/** Prints the summary and each parameter before and after, and writes the files that were asked for. */
export async function finishLearning(
  summary: readonly string[],
  before: Parameters,
  after: Parameters,
  curve: LearningCurve,
  options: LearningOptions,
): Promise<void> {
  const [from, to] = [componentsOf(before), componentsOf(after)];
  const spread = ({ mean, deviation }: (typeof from)[number]) => `${figure(mean)} ± ${figure(deviation)}`;
  const rows = from.map((component, i) => [component.name, spread(component), spread(to[i])]);
  const table = columns([["parameter", "before (mean ± sd)", "after (mean ± sd)"], ...rows], "   ");
  // The files come first, since a reader that has left ends the process.
  try {
    if (options.out) writeWhole(options.out, parametersXml(after));
    if (options.curve) writeWhole(options.curve, curve.svg());
  } finally {
    await new Output().print([...summary, "", ...table]);
  }
  if (options.curve) note(`Drew the learning curve in ${options.curve}.`);
  if (options.out) note(`Wrote ${options.out}. To use it, import it at the end of the domain.`);
  else note("Add --out FILE to keep these parameters.");
}
