import type { Questions } from "../../authoring/replay/explained.ts";
import type { Transcript } from "../../authoring/transcripts/transcript.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import { type DomainOptions, startOptions } from "../domain-options.ts";
import type { Screen } from "../style.ts";
import { openTranscript } from "../transcript-file.ts";

/** Plain data, so that it can be handed to another thread. */
export interface ReplayOptions extends DomainOptions, Questions {
  readonly json?: boolean;
  readonly show?: readonly string[];
  readonly encoding?: string;
  readonly speakers?: readonly string[];
  readonly html?: string;
  readonly summary?: boolean;
  readonly against?: string;
  readonly jobs?: number;
  /** There is more than one file, so the output names each. */
  readonly several: boolean;
  readonly screen: Screen;
}

export function transcriptFor(
  domain: Domain,
  file: string,
  { encoding, speakers }: Pick<ReplayOptions, "encoding" | "speakers">,
  warn?: (diagnostic: Diagnostic) => void,
): Promise<Transcript> {
  return openTranscript(file, {
    settings: domain.settings,
    assistant: domain.definition.assistant,
    encoding,
    speakers,
    warn,
  });
}

export function startFor(
  domain: Domain,
  transcript: Transcript | undefined,
  options: DomainOptions,
  more?: StartOptions,
): Promise<Dialogue> {
  const { recording, effects = more?.effects, outcomes } = transcript ?? {};
  return domain.start({ ...startOptions(options, transcript), planner: !recording, ...more, effects, outcomes });
}
