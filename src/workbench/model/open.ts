import { castOf } from "../../authoring/transcripts/cast.ts";
import { readTranscript } from "../../authoring/transcripts/read.ts";
import { splitLines } from "../../authoring/transcripts/tidy.ts";
import { decode, decodeXml } from "../../base/decode.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { scriptOf } from "../script.ts";
import type { Session } from "./session.ts";
import type { Workbench } from "./workbench.ts";

/** Replaces the dialogue with a transcript, which is read as one on the command line would be. */
export async function openTranscript(bench: Workbench, chosen: File): Promise<void> {
  const { encoding = "utf-8", speakers = [], script: given } = bench.project;
  const file = chosen.name;
  const warnings: Diagnostic[] = [];
  const opened = await bench.rerun(async ({ inference }) => {
    enforce("file size", chosen.size, file);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const text = /\.xml$/i.test(file)
      ? decodeXml(bytes, file, encoding)
      : [...decode([bytes], encoding, file)].join("");
    const options = { file, cast: castOf(...speakers), warn: (warning: Diagnostic) => warnings.push(warning) };
    const { settings } = (bench.session as Session).domain;
    const script = scriptOf(await readTranscript(splitLines(text), options, settings));
    return { ...script, inference, seed: script.seed ?? given.seed, today: script.today ?? given.today };
  });
  if (opened) bench.show({ notice: warnings });
}
