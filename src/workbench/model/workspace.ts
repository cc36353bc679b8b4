import { InputError } from "../../base/diagnostic.ts";
import type { Resolver, Source } from "../../language/rules/imports.ts";
import { importedName, type SourceFile } from "../project.ts";
import { merged } from "./merge.ts";

/** A file as it is being edited. */
export interface Draft {
  readonly disk: SourceFile;
  /** What the edits were made to: the last text that was read. Undefined if there never was one. */
  readonly base: string | undefined;
  readonly text: string;
}

/** A `new` file is imported and has yet to be written. A `missing` one was there, and is gone. */
export type Standing = "saved" | "edited" | "new" | "missing" | "unreadable";

/** How a change on disk met the edits in the page. They are `stranded` if the file can no longer be read. */
export interface Meeting {
  readonly name: string;
  readonly outcome: "reloaded" | "merged" | "conflict" | "stranded";
}

export const isUnsaved = ({ base = "", text }: Draft): boolean => text !== base;

export function standingOf(draft: Draft): Standing {
  const { disk, base } = draft;
  if (!disk.problem) return isUnsaved(draft) ? "edited" : "saved";
  if (disk.version !== "") return "unreadable";
  return base === undefined ? "new" : "missing";
}

/** The draft once the file on disk is another. */
function met(draft: Draft | undefined, disk: SourceFile): [Draft, Meeting["outcome"]] {
  if (disk.problem) {
    const kept = { base: undefined, text: "", ...draft, disk };
    return [kept, isUnsaved(kept) ? "stranded" : "reloaded"];
  }
  if (!draft || !isUnsaved(draft) || draft.text === disk.text)
    return [{ disk, base: disk.text, text: disk.text }, "reloaded"];
  // It may be empty only while an editor saves it, so the text that the edits were made to is kept for a merge.
  if (disk.text === "" || disk.text === draft.base) return [{ ...draft, disk }, "reloaded"];
  const { text, conflict } = merged(draft.text, draft.base ?? "", disk.text);
  return [{ disk, base: disk.text, text }, conflict ? "conflict" : "merged"];
}

/** The domain's files, with the edits that are not saved yet. */
export class Workspace {
  readonly drafts = new Map<string, Draft>();
  readonly main: string;

  constructor(files: readonly SourceFile[]) {
    this.main = files[0].name;
    this.receive(files);
  }

  get unsaved(): Draft[] {
    return [...this.drafts.values()].filter(isUnsaved);
  }

  edit(name: string, text: string): void {
    const draft = this.drafts.get(name);
    if (draft) this.drafts.set(name, { ...draft, text });
  }

  /** Whatever was typed while the file was being written stays unsaved. */
  saved(disk: SourceFile): void {
    this.drafts.set(disk.name, { disk, base: disk.text, text: this.drafts.get(disk.name)?.text ?? disk.text });
  }

  /** Takes in all the files as they are on disk. Neither their changes nor ours are dropped. */
  receive(files: readonly SourceFile[]): Meeting[] {
    const listed = new Set(files.map(({ name }) => name));
    for (const [name, { text }] of this.drafts) if (text === "" && !listed.has(name)) this.drafts.delete(name);
    return files.flatMap((file) => {
      const { name } = file;
      if (this.drafts.get(name)?.disk.version === file.version) return [];
      const [draft, outcome] = met(this.drafts.get(name), file);
      this.drafts.set(name, draft);
      return [{ name, outcome }];
    });
  }

  /** Undefined if there is no such file. Throws if it cannot be read. */
  source(name: string): Source | undefined {
    const draft = this.drafts.get(name);
    if (!draft?.disk.problem || isUnsaved(draft)) return draft && { file: name, text: draft.text };
    if (draft.disk.version === "" && name !== this.main) return undefined;
    throw new InputError(draft.disk.problem);
  }

  readonly resolve: Resolver = (href, from) => this.source(importedName(href, from));
}
