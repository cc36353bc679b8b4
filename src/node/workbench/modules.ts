import { isBuiltin } from "node:module";
import { basename, relative, resolve } from "node:path";
import type { RollupError } from "@rollup/wasm-node";
import { type Diagnostic, error, InputError, type Span, spanAfter } from "../../base/diagnostic.ts";
import type { Project } from "../../workbench/project.ts";
import { readBytes, readText } from "../files.ts";

/** Rollup names the file with a missing import, but not the place in it. */
function spanOf({ id, loc, exporter }: RollupError): Span | undefined {
  if (id === undefined) return undefined;
  const file = relative(".", id);
  if (loc) return { file, line: loc.line, column: loc.column + 1 };
  const text = readText(file);
  const places = ['"', "'"].map((quote) => text.indexOf(quote + exporter + quote));
  return spanAfter(text.slice(0, Math.max(0, ...places)), file);
}

function diagnosticOf(cause: RollupError): Diagnostic {
  const { code, exporter = "", message } = cause;
  if (code !== "UNRESOLVED_IMPORT") return error("module-file", message, spanOf(cause));
  if (!isBuiltin(exporter)) return error("module-file", `Cannot find "${exporter}".`, spanOf(cause));
  const hint = "Give a stand-in that needs no Node, or leave the module out and type its answers with :set.";
  return error("module-file", `Modules run in the browser here, which has no "${exporter}".`, spanOf(cause), hint);
}

/** A --module file with all that it imports, as code that a browser can run. */
export async function bundleModule(file: string): Promise<Project["modules"][number]> {
  // A missing file gets the same message as any other.
  readBytes(file);
  const { bundle } = await import("./bundler.ts");
  const code = await bundle(resolve(file)).catch((cause: RollupError) => {
    throw cause.code ? new InputError([diagnosticOf(cause)]) : cause;
  });
  return { name: basename(file), code };
}
