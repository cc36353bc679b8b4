import { merge } from "node-diff3";
import { InputError } from "../../base/diagnostic.ts";
import type { Resolver, Source } from "../../language/rules/imports.ts";
import { importedName, type SourceFile } from "../project.ts";

/** A file as it is being edited. */
export interface Draft {
  /** What the edits were made to. */
  readonly base: SourceFile;
  readonly text: string;
}

/** How a change on disk met the edits in the page. */
export interface Meeting {
  readonly name: string;
  readonly outcome: "reloaded" | "merged" | "conflict";
}

export const isUnsaved = ({ base, text }: Draft): boolean => text !== base.text;

function merged(ours: string, base: string, theirs: string): { text: string; conflict: boolean } {
  const label = { a: "in the workbench", b: "on disk" };
  const { result, conflict } = merge(ours.split("\n"), base.split("\n"), theirs.split("\n"), { label });
  return { text: result.join("\n"), conflict };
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
  saved(file: SourceFile): void {
    this.drafts.set(file.name, { base: file, text: this.drafts.get(file.name)?.text ?? file.text });
  }

  /** Takes in the files as they are on disk. Neither their changes nor ours are dropped. */
  receive(files: readonly SourceFile[]): Meeting[] {
    return files.flatMap((file): Meeting[] => {
      const { name } = file;
      const draft = this.drafts.get(name);
      if (draft?.base.version === file.version) return [];
      if (!draft || !isUnsaved(draft) || draft.text === file.text) {
        this.drafts.set(name, { base: file, text: file.text });
        return [{ name, outcome: "reloaded" }];
      }
      if (file.problem || file.text === "") {
        // It may be gone or empty only while an editor saves it, so the text that the edits were made to is kept for a merge.
        this.drafts.set(name, { ...draft, base: { ...file, text: draft.base.text } });
        return [];
      }
      const { text, conflict } = merged(draft.text, draft.base.text, file.text);
      this.drafts.set(name, { base: file, text });
      return [{ name, outcome: conflict ? "conflict" : "merged" }];
    });
  }

  /** Throws if the file cannot be read. */
  source(name: string): Source | undefined {
    const draft = this.drafts.get(name);
    if (draft?.base.problem && !isUnsaved(draft)) throw new InputError(draft.base.problem);
    return draft && { file: name, text: draft.text };
  }

  readonly resolve: Resolver = (href, from) => this.source(importedName(href, from));
}
