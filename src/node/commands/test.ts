import type { Command } from "commander";
import { describeCoverage } from "../../authoring/testing/coverage.ts";
import { junitXml } from "../../authoring/testing/junit.ts";
import { describeFile, describeTotals } from "../../authoring/testing/report.ts";
import { type FileOutcome, isPassed } from "../../authoring/testing/run.ts";
import { fail } from "../../base/diagnostic.ts";
import { addDomainOptions } from "../domain-options.ts";
import { findFiles } from "../find-files.ts";
import { TEST_HELP } from "../help.ts";
import { addJobsOption, threadsFor } from "../jobs-option.ts";
import { Output } from "../output.ts";
import { styleFor } from "../style.ts";
import { TEST_FILE, type TestOptions, testJob } from "../test-job.ts";
import { runJob } from "../threads.ts";

interface Options extends TestOptions {
  readonly junit?: string;
  readonly jobs?: number;
}

async function run(paths: readonly string[], options: Options): Promise<void> {
  const files = findFiles(paths.length > 0 ? paths : ["."], (name) => TEST_FILE.test(name), "tests (NAME.test.txt)");
  const style = styleFor();
  const output = new Output();
  const results: FileOutcome[] = [];
  for await (const result of runJob(testJob, options, files, threadsFor(options))) {
    if (result.outcomes.length === 0) continue;
    results.push(result);
    if (!result.outcomes.every(isPassed)) process.exitCode = 1;
    output.report(result.outcomes.flatMap(({ warnings }) => warnings));
    await output.write(describeFile(result, style));
  }
  if (results.length === 0) fail("no-tests", `No test has "${options.only}" in its name.`);
  if (options.junit !== undefined) (await import("../write.ts")).writeWhole(options.junit, junitXml(results));
  const coverage = options.coverage
    ? describeCoverage(
        results.flatMap(({ coverage }) => coverage),
        style,
      )
    : "";
  output.write(`\n${coverage && `${coverage}\n`}${describeTotals(results, style)}`);
  await output.flush();
}

export function define(program: Command): void {
  const command = program
    .command("test")
    .addHelpText("after", TEST_HELP)
    .description("Check what a domain says and believes, against dialogues with expectations.")
    .argument("[paths...]", "test files, or folders to search for NAME.test.txt (default: this folder)");
  addDomainOptions(command, "the one that each test names")
    .option("--only <words>", "run the tests that have these words in their names")
    .option("-u, --update", "rewrite the expectations that fail, to what happens now")
    .option("--coverage", "name the rules and cases that no test reaches")
    .option("--junit <file>", "also write the results as JUnit XML")
    .option("--encoding <name>", "encoding of a test with no byte order mark (default: utf-8)");
  addJobsOption(command).action(run);
}
