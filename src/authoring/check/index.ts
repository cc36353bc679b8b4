export { checkDomain, checkInspection } from "./check.ts";
export { formatProblems, formatTotals, reportOf } from "./report.ts";
