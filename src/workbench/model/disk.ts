import { type Diagnostic, fail, InputError } from "../../base/diagnostic.ts";
import { type Access, PROOF_HEADER, passOf, RUN_HEADER } from "../access.ts";
import type { SaveRequest, SourceFile } from "../project.ts";

const HINT = "Start this domain's workbench again on the same port: your edits are kept here.";

/** The domain's files, through the server. */
export class Disk {
  private etag = "";

  constructor(private access: Access) {}

  /** Undefined if nothing has changed since the last call. */
  async changes(): Promise<SourceFile[] | undefined> {
    const response = await this.request({ headers: { "if-none-match": this.etag } });
    if (response.status === 304) return undefined;
    const files = await response.json();
    this.etag = response.headers.get("etag") ?? "";
    return files;
  }

  /** Call `changes` first, which makes sure that the text goes to the right server. */
  async save(edit: SaveRequest): Promise<SourceFile> {
    return (await this.request({ method: "PUT", body: JSON.stringify(edit) })).json();
  }

  private async request(options: RequestInit, access = this.access): Promise<Response> {
    const { secret, proof } = await passOf(access, Number(location.port || 80));
    const response = await fetch(`/files?secret=${secret}`, { ...options, redirect: "error" }).catch(() =>
      fail("file", "The workbench's server does not answer.", undefined, HINT),
    );
    if (response.headers.get(PROOF_HEADER) !== proof) {
      const run = response.headers.get(RUN_HEADER);
      if (run !== null && access === this.access) return this.request(options, { ...access, run });
      fail("file", "The server at this address is no longer this domain's, so nothing was saved.", undefined, HINT);
    }
    if (access !== this.access) {
      // The server has been restarted, and a reload needs its new secret.
      this.access = access;
      history.replaceState(null, "", `?secret=${secret}`);
    }
    if (response.status >= 400) throw new InputError((await response.json()) as Diagnostic[]);
    return response;
  }
}
