import type { Span } from "../../base/diagnostic.ts";

/** Finds the lines of a domain's files, as the XML reader counts them. */
export class SourceLines {
  private readonly split = new Map<string, readonly string[]>();

  constructor(private readonly sources: ReadonlyMap<string, string>) {}

  at({ file, line }: Pick<Span, "file" | "line">): string | undefined {
    const lines =
      this.split.get(file) ??
      this.sources
        .get(file)
        ?.replace(/^\uFEFF/, "")
        .normalize()
        .split(/\r\n?|\n/) ??
      [];
    this.split.set(file, lines);
    return lines[line - 1];
  }
}
