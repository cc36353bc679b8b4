import { fourRule, majority, oneRule } from "./baselines.ts";
import { boostedRules } from "./boosted-rules.ts";
import { c45 } from "./c45.ts";
import type { Learner } from "./learner.ts";
import { maximumEntropy } from "./maximum-entropy.ts";
import { memoryBased } from "./memory-based.ts";
import { svm } from "./svm.ts";
import { transductiveSvm } from "./transductive-svm.ts";

export const LEARNERS: ReadonlyMap<string, Learner> = new Map([
  ["majority", majority],
  ["one-rule", oneRule],
  ["four-rule", fourRule],
  ["c45", c45],
  ["svm", svm],
  ["tsvm", transductiveSvm],
  ["maxent", maximumEntropy],
  ["memory", memoryBased],
  ["rules", boostedRules],
]);
