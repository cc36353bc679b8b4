import { castOf } from "../../authoring/transcripts/cast.ts";
import { writeJsonLines } from "../../authoring/transcripts/json-lines.ts";
import { readTranscript } from "../../authoring/transcripts/read.ts";
import { splitLines } from "../../authoring/transcripts/tidy.ts";
import { decode, decodeXml } from "../../base/decode.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Session } from "../model/session.ts";
import type { Workbench } from "../model/workbench.ts";
import { scriptOf } from "../script.ts";
import { composer } from "./composer.ts";
import { button, download, h } from "./dom.ts";
import { timeline } from "./timeline.ts";
import { wizardPanel } from "./wizard.ts";

async function open(bench: Workbench, chosen: File): Promise<void> {
  const file = chosen.name;
  const warnings: Diagnostic[] = [];
  const opened = await bench.rerun(async ({ inference }) => {
    enforce("file size", chosen.size, file);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const text = /\.xml$/i.test(file)
      ? decodeXml(bytes, file)
      : [...decode([bytes], "utf-8", file, "Save it as UTF-8.")].join("");
    const options = { file, cast: castOf(), warn: (warning: Diagnostic) => warnings.push(warning) };
    const script = scriptOf(
      await readTranscript(splitLines(text), options, (bench.session as Session).domain.settings),
    );
    const given = bench.project.script;
    return { ...script, inference, seed: script.seed ?? given.seed, today: script.today ?? given.today };
  });
  if (opened) bench.show({ notice: warnings });
}

export function dialoguePane(bench: Workbench): HTMLElement {
  const onchange = () => {
    for (const file of picker.files ?? []) void open(bench, file);
    picker.value = "";
  };
  const picker: HTMLInputElement = h("input", { type: "file", hidden: true, onchange });
  const save = () => {
    const { session } = bench;
    if (session) download("dialogue.jsonl", "application/jsonl", writeJsonLines(session.transcript(), session.script));
  };
  const head = h(
    "header",
    {},
    h("h2", {}, "Dialogue"),
    button("Open", () => picker.click(), { title: "Step through a transcript" }),
    button("Export", save, { title: "Download this dialogue as JSON lines" }),
    button("Clear", () => bench.rewind(0), { title: "Drop all the turns" }),
    picker,
  );
  return h("section", { class: "pane dialogue" }, head, timeline(bench), wizardPanel(bench), composer(bench));
}
