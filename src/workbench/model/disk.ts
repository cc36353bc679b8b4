import { type Diagnostic, fail, InputError } from "../../base/diagnostic.ts";
import type { SaveRequest, SourceFile } from "../project.ts";

async function request(id: string, options: RequestInit): Promise<Response> {
  const response = await fetch("/files", { ...options, headers: { ...options.headers, "x-domain": id } }).catch(() =>
    fail("file", "The workbench's server does not answer.", undefined, "Start it again: your edits are kept here."),
  );
  if (response.status >= 400) throw new InputError((await response.json()) as Diagnostic[]);
  return response;
}

/** The domain's files, through the server. */
export class Disk {
  private etag = "";

  constructor(private readonly id = "") {}

  /** Undefined if nothing has changed since the last call. */
  async changes(): Promise<SourceFile[] | undefined> {
    const response = await request(this.id, { headers: { "if-none-match": this.etag } });
    if (response.status === 304) return undefined;
    this.etag = response.headers.get("etag") ?? "";
    return response.json();
  }

  async save(edit: SaveRequest): Promise<SourceFile> {
    return (await request(this.id, { method: "PUT", body: JSON.stringify(edit) })).json();
  }
}
