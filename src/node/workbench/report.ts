import type { Transcript } from "../../authoring/transcripts/transcript.ts";
import { localDay } from "../../base/day.ts";
import { domainPath } from "../domain-options.ts";
import { DomainFiles } from "./domain-files.ts";
import { contentsOf, type PageOptions, pageOf } from "./page.ts";

/** One HTML file that holds the engine, the domain and the transcript at `path`, and replays it when it is opened. */
export async function reportPage(options: PageOptions, transcript: Transcript, path: string): Promise<string> {
  const files = await (await DomainFiles.open(domainPath(options))).list();
  const contents = await contentsOf(options, transcript, path);
  // "Tomorrow" must mean the same on the day when the report is read.
  const script = { ...contents.script, today: contents.script.today ?? localDay() };
  return pageOf({ ...contents, script, files, origin: "report" });
}
