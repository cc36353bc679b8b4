import { isBuiltin } from "node:module";
import { basename, resolve } from "node:path";
import type { BuildFailure, Message } from "esbuild";
import { type Diagnostic, error, InputError } from "../../base/diagnostic.ts";
import type { Project } from "../../workbench/project.ts";
import { readBytes } from "../files.ts";

function diagnosticOf({ text, location }: Message): Diagnostic {
  const span = location ? { file: location.file, line: location.line, column: location.column + 1 } : undefined;
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  if (missing === undefined || !isBuiltin(missing)) return error("module-file", `${text}.`, span);
  const hint = "Give a stand-in that needs no Node, or leave the module out and type its answers with :set.";
  return error("module-file", `Modules run in the browser here, which has no "${missing}".`, span, hint);
}

/** A --module file with all that it imports, as code that a browser can run. */
export async function bundleModule(file: string): Promise<Project["modules"][number]> {
  // A missing file gets the same message as any other.
  readBytes(file);
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [resolve(file)],
    bundle: true,
    write: false,
    format: "esm",
    platform: "browser",
    // Drops the comments, which name folders on this machine.
    minifyWhitespace: true,
    logLevel: "silent",
  }).catch((cause: BuildFailure) => {
    throw cause.errors ? new InputError(cause.errors.map(diagnosticOf)) : cause;
  });
  return { name: basename(file), code: outputFiles[0].text };
}
