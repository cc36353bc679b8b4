export { checkDomain, checkInspection } from "./check.ts";
export { type CheckReport, formatProblems, formatTotals, type Problem, reportOf } from "./report.ts";
