import { inspectDomain } from "../../api/load.ts";
import { domainPath } from "../domain-options.ts";
import { fileSource, resolveFile } from "../load.ts";
import { openNsuClassifier } from "../nsu-model.ts";
import { openTranscript } from "../transcript-file.ts";
import { DomainFiles } from "./domain-files.ts";
import { domainKey } from "./key.ts";
import { contentsOf, type PageOptions } from "./page.ts";
import { type Site, serve } from "./server.ts";
import { subjectOf } from "./subject.ts";

/** The same from one run to the next, so that a tab with unsaved edits finds its server again. */
const USUAL_PORT = 7760;

export interface WorkbenchOptions extends PageOptions {
  readonly port?: number;
}

/** The domain may have errors: the workbench is where they get mended. */
async function transcriptAt(path: string, options: WorkbenchOptions) {
  const { definition } = await inspectDomain(fileSource(domainPath(options)), { resolve: resolveFile });
  return openTranscript(path, {
    settings: definition.settings,
    encoding: options.encoding,
    speakers: options.speakers,
  });
}

export async function startWorkbench(paths: readonly string[], given: WorkbenchOptions): Promise<void> {
  const [options, path] = subjectOf(paths, given);
  const files = await DomainFiles.open(domainPath(options));
  const transcript = path === undefined ? undefined : await transcriptAt(path, options);
  const contents = () => contentsOf(options, transcript, path);
  // Faults in the other files are shown here, before any page is.
  await contents();
  if (options.model !== undefined) await openNsuClassifier(options.model);

  const key = await domainKey(domainPath(options));
  const site: Site = { files, key, contents, origin: options.domain === undefined ? "bundled" : "own" };
  const url = await (options.port === undefined
    ? serve(site, USUAL_PORT).catch(() => serve(site, 0))
    : serve(site, options.port));
  process.stdout.write(`${url}\n`);
  process.stderr.write("Open this address in a browser, and keep it to yourself. Ctrl+C stops the workbench.\n");
}
