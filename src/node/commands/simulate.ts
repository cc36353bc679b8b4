import { type Command, Option } from "commander";
import { LearningCurve } from "../../authoring/learning/curve.ts";
import type { Estimate } from "../../authoring/learning/estimate.ts";
import { simulate } from "../../authoring/learning/simulation.ts";
import { plural } from "../../base/plural.ts";
import { figure } from "../columns.ts";
import { addDomainOptions, type DomainOptions, openDomain, startOptions } from "../domain-options.ts";
import { SIMULATE_HELP } from "../help.ts";
import {
  addLearningOptions,
  checkTargets,
  finishLearning,
  type LearningOptions,
  priorOf,
  requireParameters,
} from "../learning-output.ts";
import { Output } from "../output.ts";
import { progressBar } from "../progress-bar.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends DomainOptions, LearningOptions {
  readonly turns: number;
  readonly length: number;
  readonly frozen?: boolean;
}

function rewardLine({ mean, margin, count }: Estimate, { turns, frozen }: Options): string {
  const interval = margin === undefined ? "" : ` (95% interval ${figure(mean - margin)} to ${figure(mean + margin)})`;
  const extent = `${turns} turns in ${plural(count, "dialogue")}`;
  return `Reward per turn${frozen ? "" : " while learning"}: ${figure(mean)}${interval}, over ${extent}.`;
}

async function run(simulatorFile: string, options: Options): Promise<void> {
  checkTargets(options);
  const domain = await openDomain(options);
  if (!options.frozen) requireParameters(domain, "Add --frozen to evaluate its policy as it is.");
  const simulator = await openDomain({ ...options, domain: simulatorFile });
  const before = await priorOf(domain, options);
  const curve = new LearningCurve(before);
  const bar = progressBar(options.frozen ? "Evaluating" : "Learning");
  const { turns, length, frozen } = options;
  const { parameters, reward } = await simulate(domain, simulator, {
    ...startOptions(options),
    turns,
    length,
    frozen,
    parameters: before,
    onTurn(progress) {
      curve.add(progress);
      bar.update(progress.turn / turns);
    },
  }).finally(() => bar.stop());
  const summary = [rewardLine(reward, options)];
  await (frozen ? new Output().print(summary) : finishLearning(summary, before, parameters, curve, options));
}

export function define(program: Command): void {
  const command = program
    .command("simulate")
    .addHelpText("after", SIMULATE_HELP)
    .description(
      "Let a domain talk to a simulated user: learn its parameters from the rewards, or evaluate its policy.",
    )
    .argument("<simulator>", "the domain that plays the user");
  addLearningOptions(addDomainOptions(command))
    .option("--turns <number>", "turns in all", wholeNumber(1), 1000)
    .option("--length <number>", "turns in one dialogue", wholeNumber(1), 20)
    .addOption(new Option("--frozen", "only evaluate, with each parameter at its mean").conflicts(["out", "curve"]))
    .action(run);
}
