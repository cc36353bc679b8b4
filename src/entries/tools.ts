// `probdial/tools`: explaining, checking and learning. It runs in a browser too.

export { checkDomain } from "../authoring/check/index.ts";
export * from "../authoring/explain/index.ts";
export type { Estimate } from "../authoring/learning/estimate.ts";
export { parametersXml } from "../authoring/learning/parameters-file.ts";
export type { Progress } from "../authoring/learning/progress.ts";
export {
  type Agreement,
  agreement,
  type LearnOptions,
  learn,
  type Recording,
} from "../authoring/learning/recordings.ts";
export { type SimulateOptions, type Simulation, simulate } from "../authoring/learning/simulation.ts";
