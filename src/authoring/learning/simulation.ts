import type { Parameters } from "../../base/continuous.ts";
import { fail } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import { Rng } from "../../base/rng.ts";
import { NONE } from "../../base/value.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import { LEARNING_ALL } from "../../language/rules/settings.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { frozen, type Progress } from "./progress.ts";
import { SimulatedUser } from "./simulated-user.ts";

export interface SimulateOptions extends Pick<StartOptions, "seed" | "today" | "inference" | "parameters"> {
  /** The total number of turns. 1,000 by default. */
  readonly turns?: number;
  /** The turns of one dialogue, after which both sides start again. 20 by default. */
  readonly length?: number;
  /** Only evaluates the policy: each parameter stays at its mean. */
  readonly frozen?: boolean;
  readonly onTurn?: (progress: Progress) => void;
}

export interface Simulation {
  readonly parameters: Parameters;
  /** The mean reward per turn. The interval treats dialogues as independent, but not the turns of one. */
  readonly reward: Estimate;
}

/** The domain with the variables that the simulator names for input and output. */
function speakingAs(domain: Domain, { settings }: Domain): Domain {
  const { user, system } = domain.settings;
  return domain.withSettings({
    user: settings.get("user") ?? user,
    system: settings.get("system") ?? system,
    ...LEARNING_ALL,
  });
}

/** Lets the domain talk to a simulator domain, and learn from its rewards unless the policy is frozen. */
export async function simulate(domain: Domain, simulator: Domain, options: SimulateOptions = {}): Promise<Simulation> {
  const { turns = 1000, length = 20, seed = 1, today, inference, onTurn } = options;
  const system = speakingAs(domain, simulator);
  const other = speakingAs(simulator, system);
  const given = new Map([...domain.parameters, ...(options.parameters ?? [])]);
  let parameters: Parameters = options.frozen ? frozen(given) : given;
  const seeds = Rng.seeded(seed);
  const rewards: number[] = [];
  let spoke = false;

  for (let turn = 0; turn < turns; ) {
    const start = { seed: seeds.below(2 ** 31), today, inference, parameters };
    const dialogue = await system.start({ ...start, explore: !options.frozen, effects: "skip" });
    const user = new SimulatedUser(other, seeds.below(2 ** 31), dialogue.identity.today);
    const respond = () => {
      const said = dialogue.last.said.at(-1);
      return user.respond(said === undefined ? NONE : readValue(said));
    };
    const [first, last] = [turn, Math.min(turns, turn + length)];
    let total = 0;
    for (let { set } = await respond(); turn < last; ) {
      spoke ||= Object.keys(set).length > 0;
      await dialogue.send({ set });
      const response = await respond();
      const { reward } = response;
      if (reward !== undefined) await dialogue.send({ reward });
      set = response.set;
      total += reward ?? 0;
      parameters = new Map([...parameters, ...dialogue.parameters()]);
      turn++;
      onTurn?.({ turn, parameters, reward: reward ?? 0 });
    }
    rewards.push(total / (last - first));
    if (!spoke) {
      const hint = `Its rules must set a variable such as ${system.settings.user}^o when ${system.settings.system} is updated.`;
      fail(
        "silent-simulator",
        "The simulator gave the system no input.",
        { file: simulator.files[0], line: 1, column: 1 },
        hint,
      );
    }
  }
  return { parameters: options.frozen ? given : parameters, reward: estimate(rewards) };
}
