import type { Sync } from "../model/sync.ts";
import type { Workbench } from "../model/workbench.ts";
import { isUnsaved } from "../model/workspace.ts";
import { button, download, fewOf, fill, h } from "./dom.ts";
import { Editor } from "./editor.ts";
import { problem } from "./parts.ts";

/** The pause in typing after which the domain is checked. */
const PAUSE_MS = 300;
const MOST_PROBLEMS = 50;
const UNSAVABLE = {
  report: "Edits last until this page is closed",
  bundled: "Edits to the bundled domain are not saved",
};

function textOf({ workspace, session }: Workbench, file: string): string | undefined {
  return workspace.drafts.get(file)?.text ?? session?.domain.definition.sources.get(file);
}

function filePicker(bench: Workbench): HTMLElement {
  const { drafts } = bench.workspace;
  const picker: HTMLSelectElement = h("select", {
    "aria-label": "File",
    onchange: () => bench.show({ place: { file: picker.value } }),
  });
  bench.watch(
    () => [bench.focus.place.file, bench.session, drafts.size, bench.workspace.unsaved.length],
    () => {
      const own = [...drafts].map(([value, draft]) => h("option", { value }, value, isUnsaved(draft) && " •"));
      const library = (bench.session?.domain.files ?? []).filter((file) => !drafts.has(file));
      const options = library.map((value) => h("option", { value }, value));
      fill(picker, own, options.length > 0 && h("optgroup", { label: "Library (read-only)" }, options));
      picker.value = bench.focus.place.file;
    },
  );
  return picker;
}

function tools(bench: Workbench, sync: Sync | undefined, explain: () => void): HTMLElement {
  const { origin } = bench.project;
  const status = h("span", { class: "hint gap", role: "status" });
  const copy = () => {
    const { file } = bench.focus.place;
    // A download is UTF-8, whatever the file declared.
    const text = (textOf(bench, file) ?? "").replace(/^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])[^"']*/, "$1UTF-8");
    download(file.replace(/.*[/:]/, ""), "application/xml", text);
  };
  const save =
    origin === "own" && sync ? button("Save", () => sync.save(), { class: "primary", title: "Ctrl+S" }) : undefined;
  bench.watch(
    () => [bench.focus.place.file, bench.workspace.unsaved.length],
    () => {
      const isClean = bench.workspace.unsaved.length === 0;
      const saved = origin === "own" ? (isClean ? "Saved" : "Not saved") : UNSAVABLE[origin];
      fill(status, bench.workspace.drafts.has(bench.focus.place.file) ? saved : "Read-only");
      if (save) save.disabled = isClean;
    },
  );
  return h(
    "div",
    { class: "tools" },
    filePicker(bench),
    status,
    button("Explain", explain, { title: "What the rule at the cursor did in this turn" }),
    button("Download", copy),
    save,
  );
}

export function sourceTab(bench: Workbench, sync: Sync | undefined): HTMLElement {
  const frame = h("div", { class: "editor" });
  const problems = h("div", { class: "problems scroll", "aria-label": "Problems" });
  let editor: Editor | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const edited = (file: string, text: string) => {
    bench.workspace.edit(file, text);
    bench.show();
    clearTimeout(timer);
    timer = setTimeout(() => bench.reload(), PAUSE_MS);
  };
  const isOpen = () => bench.focus.tab === "source";

  bench.watch(
    () => [isOpen(), bench.focus.place.file, textOf(bench, bench.focus.place.file)],
    () => {
      const { file } = bench.focus.place;
      if (isOpen()) editor ??= new Editor(frame, edited);
      editor?.open(file, textOf(bench, file) ?? "", !bench.workspace.drafts.has(file));
    },
  );
  bench.watch(
    () => [bench.focus.place],
    () => "line" in bench.focus.place && editor?.goTo(bench.focus.place),
  );
  bench.watch(
    () => [editor, bench.diagnostics, bench.focus.place.file],
    () => {
      editor?.mark(bench.diagnostics);
      fill(
        problems,
        fewOf(bench.diagnostics, MOST_PROBLEMS, (each) => problem(bench, each)),
      );
    },
  );
  const explain = () => bench.explain({ rule: `${bench.focus.place.file}:${editor?.line}` });
  return h("div", {}, tools(bench, sync, explain), frame, problems);
}
