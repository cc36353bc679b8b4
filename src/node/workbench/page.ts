import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Transcript } from "../../authoring/transcripts/transcript.ts";
import { escapeXml } from "../../base/escape.ts";
import type { Project } from "../../workbench/project.ts";
import { scriptOf } from "../../workbench/script.ts";
import { type DomainOptions, startOptions } from "../domain-options.ts";
import { readText } from "../files.ts";
import { bundled } from "../package-root.ts";
import { bundledText } from "../text-module.ts";
import { bundleModule } from "./modules.ts";

export type Contents = Omit<Project, "files" | "origin">;

export type PageOptions = DomainOptions & Pick<Project, "encoding" | "speakers">;

/** All that the page needs besides the domain's files. */
export async function contentsOf(options: PageOptions, transcript?: Transcript, path?: string): Promise<Contents> {
  const { seed, today, inference } = startOptions(options, transcript);
  return {
    title: path && basename(path),
    script: { turns: [], ...(transcript && scriptOf(transcript)), seed, today, inference },
    encoding: options.encoding,
    speakers: options.speakers,
    modules: await Promise.all((options.module ?? []).map(bundleModule)),
    model: options.model === undefined ? undefined : readText(options.model),
  };
}

/** Only the page's own scripts run, and only a host's modules can reach past the page's origin. */
function policy(scripts: readonly string[], { modules }: Project): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  const [code, network] = modules.length > 0 ? ["blob:", "*"] : ["", "'self'"];
  const sources = `script-src ${hashes.join(" ")} 'wasm-unsafe-eval' ${code}`;
  return `default-src 'none'; ${sources}; connect-src ${network}; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`;
}

function dataElement(id: string, data: unknown): string {
  return `<script id="${id}" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

/** The whole workbench as one document. */
export function pageOf(project: Project): string {
  const [style, licences, ...scripts] = ["workbench.css", "workbench.txt", "graphviz.cjs", "workbench.js"].map((file) =>
    readFileSync(bundled("dist", file), "utf8"),
  );
  const texts = readdirSync(bundled("dist", "texts")).map((file) => dataElement(file, bundledText(file)));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy(scripts, project)}">
<link rel="icon" href="data:,">
<title>${escapeXml(project.title ?? project.files[0].name)} · probdial</title>
<style>${style}</style>
</head>
<body aria-busy="true">
<noscript>This page runs the dialogue in your browser, and needs JavaScript.</noscript>
<dialog id="licences" aria-label="Licences"><pre>${escapeXml(licences)}</pre></dialog>
${dataElement("project", project)}
${texts.join("\n")}
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
</body>
</html>
`;
}
