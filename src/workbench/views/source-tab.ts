import type { Sync } from "../model/sync.ts";
import { kindNames } from "../model/vocabulary.ts";
import type { Workbench } from "../model/workbench.ts";
import { type Standing, standingOf } from "../model/workspace.ts";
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

const STATUS: Readonly<Record<Standing, string>> = {
  saved: "Saved",
  edited: "Not saved",
  new: "Does not exist yet",
  missing: "Renamed or deleted on disk",
  unreadable: "Cannot be read on disk",
};

/** Changes whenever the standing of a file does. */
const standings = ({ workspace }: Workbench): string => [...workspace.drafts.values()].map(standingOf).join();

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
    () => [bench.focus.place.file, bench.session, standings(bench)],
    () => {
      const own = [...drafts].map(([value, draft]) =>
        h("option", { value }, value, standingOf(draft) !== "saved" && " •"),
      );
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
  const saver = origin === "own" ? sync : undefined;
  const save = saver && button("Save", () => saver.save(), { class: "primary", title: "Ctrl+S" });
  const force = button("", () => saver?.create(bench.focus.place.file), { title: "Write this text to the file" });
  bench.watch(
    () => [bench.focus.place.file, bench.workspace.unsaved.length, standings(bench)],
    () => {
      const { drafts, unsaved } = bench.workspace;
      const draft = drafts.get(bench.focus.place.file);
      const standing = draft && standingOf(draft);
      const own = standing && STATUS[standing === "saved" && unsaved.length > 0 ? "edited" : standing];
      status.title = status.textContent = own === undefined ? "Read-only" : origin === "own" ? own : UNSAVABLE[origin];
      if (save) save.disabled = unsaved.length === 0;
      // A file that was never read has no text to write over it.
      force.hidden = !saver || !draft?.disk.problem || (standing === "unreadable" && draft.base === undefined);
      force.textContent = standing === "unreadable" ? "Overwrite" : "Create";
    },
  );
  return h(
    "div",
    { class: "tools" },
    filePicker(bench),
    status,
    button("Explain", explain, { title: "What the rule at the cursor did in this turn" }),
    button("Download", copy),
    force,
    save,
  );
}

/** A button for each file that is imported and does not exist. */
function creators(bench: Workbench, sync: Sync): HTMLElement[] {
  const awaited = [...bench.workspace.drafts].filter(([, draft]) => standingOf(draft) === "new");
  return awaited.map(([file]) => {
    const create = async () => (await sync.create(file)) && bench.show({ place: { file } });
    return button(`Create ${file}`, create, { class: "link" });
  });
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
  const kinds = async () => (bench.session ? kindNames(bench.session.domain.definition) : []);
  const isOpen = () => bench.focus.tab === "source";

  bench.watch(
    () => [isOpen(), bench.focus.place.file, textOf(bench, bench.focus.place.file)],
    () => {
      const { file } = bench.focus.place;
      if (isOpen()) editor ??= new Editor(frame, edited, kinds);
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
        sync && creators(bench, sync),
      );
    },
  );
  const explain = () => bench.explain({ rule: `${bench.focus.place.file}:${editor?.line}` });
  return h("div", {}, tools(bench, sync, explain), frame, problems);
}
