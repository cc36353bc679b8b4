// `probdial/tools`: explaining, checking and learning. It runs in a browser too.

export { checkDomain } from "../check/index.ts";
export * from "../explain/index.ts";
export type { Estimate } from "../learning/estimate.ts";
export { parametersXml } from "../learning/parameters-file.ts";
export type { Progress } from "../learning/progress.ts";
export { type Agreement, agreement, type LearnOptions, learn, type Recording } from "../learning/recordings.ts";
export { type SimulateOptions, type Simulation, simulate } from "../learning/simulation.ts";
