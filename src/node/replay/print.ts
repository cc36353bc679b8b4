import { stepJson } from "../../authoring/replay/json-view.ts";
import { Shown } from "../../authoring/replay/shown.ts";
import { replay, type View } from "../../authoring/replay/step.ts";
import { type Diagnostic, faultsOf } from "../../base/diagnostic.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { openDomain } from "../domain-options.ts";
import { styleFor } from "../style.ts";
import { printable } from "../terminal.ts";
import type { Job } from "../threads.ts";
import { type ReplayOptions, startFor, transcriptFor } from "./options.ts";

export interface Sink {
  /** Returns a promise if the replay should wait. */
  write(text: string): unknown;
  report(diagnostics: readonly Diagnostic[]): void;
}

function asksWhy({ explain, why, whyNot }: ReplayOptions): boolean {
  return explain === true || why !== undefined || whyNot !== undefined;
}

async function viewFor(domain: Domain, dialogue: Dialogue, file: string, options: ReplayOptions): Promise<View> {
  const shown = new Shown(options.show);
  const explained = asksWhy(options) ? await import("../../authoring/replay/explained.ts") : undefined;
  const answers = explained?.answering(domain, dialogue, options);
  if (options.json) {
    const open = options.several ? `{"file":${JSON.stringify(file)},` : "{";
    const close = answers ? () => `,${JSON.stringify(answers()).slice(1)}\n` : () => "}\n";
    return (step) => printable(open + stepJson(step, dialogue, shown) + close());
  }
  const style = styleFor(options.screen);
  const view = (await import("../../authoring/replay/text-view.ts")).textView(dialogue, domain.settings, shown, style);
  if (!explained || !answers) return view;
  return (step) => {
    const text = view(step);
    return text && text + explained.describeAnswers(answers(), style, options);
  };
}

/** Replays one file into `sink`. A fault in it is reported there, and ends only this file. */
export async function printReplay(domain: Domain, file: string, options: ReplayOptions, sink: Sink): Promise<void> {
  const heading = options.several && !options.json;
  try {
    if (heading) await sink.write(`${styleFor(options.screen).strong(`== ${file}`)}\n\n`);
    const transcript = await transcriptFor(domain, file, options, (warning) => sink.report([warning]));
    const dialogue = await startFor(domain, transcript, options, { explain: asksWhy(options) });
    const view = await viewFor(domain, dialogue, file, options);
    await replay(dialogue, transcript.entries, (step, entry) => {
      const { warnings } = step.result;
      if (warnings.length > 0)
        sink.report(warnings.map((warning) => ({ ...warning, span: warning.span ?? entry?.span })));
      return sink.write(view(step));
    });
  } catch (cause) {
    sink.report(faultsOf(cause));
  }
  if (heading) await sink.write("\n");
}

/** What a replay prints, kept until its file's turn comes. */
export interface Printout {
  text: string;
  readonly diagnostics: Diagnostic[];
}

export const printJob: Job<ReplayOptions, Printout> = {
  name: "print",
  async prepare(options, warn) {
    const domain = await openDomain(options, warn);
    return async (file) => {
      const printout: Printout = { text: "", diagnostics: [] };
      await printReplay(domain, file, options, {
        write: (text) => {
          printout.text += text;
        },
        report: (diagnostics) => printout.diagnostics.push(...diagnostics),
      });
      return printout;
    };
  },
};
