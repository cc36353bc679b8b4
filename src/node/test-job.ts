import { existsSync } from "node:fs";
import type { Host } from "../api/host.ts";
import { coverageOf } from "../authoring/testing/coverage.ts";
import { parseTests } from "../authoring/testing/parse.ts";
import { broken, type FileOutcome, type Outcome, runTest } from "../authoring/testing/run.ts";
import { standInModules } from "../authoring/testing/stand-ins.ts";
import type { Test } from "../authoring/testing/test-file.ts";
import { applyEdits } from "../authoring/testing/update.ts";
import { splitLines } from "../authoring/transcripts/tidy.ts";
import { fail, type Span } from "../base/diagnostic.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import { type DomainOptions, startOptions } from "./domain-options.ts";
import { readText } from "./files.ts";
import { loadHost } from "./host.ts";
import { importedPath, loadDomainFile } from "./load.ts";
import type { Job } from "./threads.ts";

export interface TestOptions extends DomainOptions {
  readonly encoding?: string;
  /** Only the tests whose names have these words. */
  readonly only?: string;
  readonly update?: boolean;
  readonly coverage?: boolean;
}

export const TEST_FILE = /\.test\.txt$/i;

/** A test gives the same result on any day. */
const USUAL_DAY = "2025-01-01";

function domainPathOf({ settings: { domain }, span }: Test): string {
  if (domain !== undefined) return importedPath(domain.replaceAll("\\", "/"), span.file);
  const beside = span.file.replace(TEST_FILE, ".xml");
  if (beside !== span.file && existsSync(beside)) return beside;
  return fail("no-domain", "This test names no domain.", span, "Add a first line such as: domain: cafe.xml");
}

class Tester {
  private readonly domains = new Map<string, Promise<Domain>>();

  constructor(
    private readonly options: TestOptions,
    private readonly host: Host,
  ) {}

  /** A file that cannot be read counts as one broken test. */
  async testFile(file: string): Promise<FileOutcome> {
    try {
      const text = readText(file, this.options.encoding);
      const outcome = await this.testText(text, file);
      const edits = outcome.outcomes.flatMap(({ edits }) => edits);
      if (!this.options.update || edits.length === 0) return outcome;
      const updated = applyEdits(text, edits);
      const again = await this.testText(updated, file);
      (await import("./write.ts")).writeWhole(file, updated);
      return { ...again, updated: true };
    } catch (cause) {
      return {
        file,
        outcomes: [broken("the file", { file, line: 1, column: 1 }, cause)],
        updated: false,
        coverage: [],
      };
    }
  }

  private async testText(text: string, file: string): Promise<FileOutcome> {
    const { options } = this;
    const wanted = options.only?.toLowerCase() ?? "";
    const tests = parseTests(splitLines(text), file).filter(({ name }) => name.toLowerCase().includes(wanted));
    const reached = options.coverage ? new Set<Span>() : undefined;
    const used = new Set<Domain>();
    const outcomes: Outcome[] = [];
    for (const test of tests) {
      const domain = await this.domainFor(test);
      const start = startOptions(options, { today: USUAL_DAY, ...test.settings });
      const outcome = await runTest(test, domain, start, reached);
      outcomes.push(used.has(domain) ? outcome : { ...outcome, warnings: [...domain.warnings, ...outcome.warnings] });
      used.add(domain);
    }
    const coverage = reached ? [...used].flatMap(({ definition }) => coverageOf(definition, reached)) : [];
    return { file, outcomes, updated: false, coverage };
  }

  /** A stand-in takes the place of the host's module of the same name. */
  private domainFor(test: Test): Promise<Domain> {
    const path = this.options.domain ?? domainPathOf(test);
    const key = JSON.stringify([path, test.settings.standIns]);
    const known = this.domains.get(key);
    if (known) return known;
    const standIns = standInModules(test.settings.standIns);
    const real = this.host.modules.filter(({ name }) => !standIns.some((standIn) => standIn.name === name));
    const loading = loadDomainFile(path, { ...this.host, modules: [...standIns, ...real] });
    this.domains.set(key, loading);
    return loading;
  }
}

export const testJob: Job<TestOptions, FileOutcome> = {
  name: "test",
  async prepare(options) {
    const tester = new Tester(options, await loadHost(options));
    return (file) => tester.testFile(file);
  },
};
