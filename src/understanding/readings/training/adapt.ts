// Adapts a language's model to one domain.
import { range } from "../../../base/numeric.ts";
import { Rng } from "../../../base/rng.ts";
import { primarySubtag } from "../../language.ts";
import { resourcesOf } from "../analysis/resources.ts";
import { baseOf, type UnderstanderOptions } from "../index.ts";
import { modelOf, type ReadingsModel } from "../model/format.ts";
import { Weights } from "../model/weights.ts";
import { LearntUnderstander } from "../understander.ts";
import { fitReadings, prepare } from "./fit.ts";
import { LearningWeights, type Schedule } from "./learning-weights.ts";
import { examplesOf, type Log } from "./logs.ts";
import { meanOf, RUNS } from "./mean.ts";
import { learnWords } from "./words.ts";

/** Logs do not say what is a yes, a doubt or a request, so they may not move the weights of those acts. */
const SCHEDULE: Schedule = {
  passes: 6,
  rate: 0.2,
  decay: 0.1,
  leastCount: 2,
  dropout: 0.4,
  leastWeight: 0.08,
  acts: 1,
};

/** What the logs add to the model that the domain would have without them. */
export async function adapt(logs: readonly Log[], options: UnderstanderOptions, seed = 1): Promise<ReadingsModel> {
  const { language, kinds } = options;
  const base = await baseOf(options);
  const examplesWith = (reader: LearntUnderstander) => logs.flatMap((log) => examplesOf(log, reader));
  const before = new Weights([base]);
  const words = learnWords(examplesWith(new LearntUnderstander(resourcesOf(language, kinds), before)));
  const examples = examplesWith(new LearntUnderstander(resourcesOf(language, kinds, [words]), before));
  const runs = range(RUNS).map((run) => {
    const weights = new LearningWeights(SCHEDULE, base);
    const prepared = examples.flatMap((example) => prepare(example, weights) ?? []);
    fitReadings(prepared, weights, Rng.seeded(seed + run));
    return weights.changes();
  });
  return { ...modelOf(primarySubtag(language.tag), meanOf(runs, SCHEDULE.leastWeight)), words };
}
