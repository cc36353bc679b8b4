import { openTranscript } from "../model/open.ts";
import type { Workbench } from "../model/workbench.ts";
import { composer } from "./composer.ts";
import { button, type Child, download, h, iconButton } from "./dom.ts";
import { timeline } from "./timeline.ts";
import { wizardPanel } from "./wizard.ts";

function undoButtons(bench: Workbench): Child {
  const [undo, redo] = [iconButton("↶", "Undo", () => bench.undo()), iconButton("↷", "Redo", () => bench.redo())];
  bench.watch(
    () => [bench.past.length, bench.undone.length, bench.session],
    () => {
      undo.disabled = bench.past.length === 0 && !bench.session?.steps[1];
      redo.disabled = bench.undone.length === 0;
    },
  );
  return [undo, redo];
}

export function dialoguePane(bench: Workbench): HTMLElement {
  const onchange = () => {
    for (const file of picker.files ?? []) void openTranscript(bench, file);
    picker.value = "";
  };
  const picker: HTMLInputElement = h("input", { type: "file", hidden: true, onchange });
  const save = () => bench.session && download("dialogue.jsonl", "application/jsonl", bench.session.transcript());
  const head = h(
    "header",
    {},
    h("h2", {}, "Dialogue"),
    undoButtons(bench),
    button("Open", () => picker.click(), { title: "Step through a transcript" }),
    button("Export", save, { title: "Download this dialogue as JSON lines" }),
    button("Clear", () => bench.rewind(0), { title: "Drop all the turns" }),
    picker,
  );
  return h("section", { class: "pane dialogue" }, head, timeline(bench), wizardPanel(bench), composer(bench));
}
