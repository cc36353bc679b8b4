// Bundles the page into one script, one style sheet and their licences, which the server and the report put inline.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesOf } from "./notices.mjs";
import { slimParsers } from "./slim-parsers.mjs";
import { textsFrom } from "./texts.mjs";

/** The page has dist/graphviz.cjs as a script of its own. */
const globalGraphviz = {
  name: "global-graphviz",
  setup({ onLoad }) {
    onLoad({ filter: /@viz-js/ }, () => ({ contents: "export const { instance } = globalThis.Viz;" }));
  },
};

export async function buildWorkbench(texts) {
  const { outputFiles, metafile } = await build({
    entryPoints: [
      { in: "src/workbench/main.ts", out: "workbench" },
      { in: "src/workbench/styles/index.css", out: "workbench" },
    ],
    outdir: "dist",
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    loader: { ".xsd": "text" },
    target: "es2023",
    // A browser has the decoders' tables already.
    alias: { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-browser.js" },
    // The page has each text in an element of its own.
    plugins: [
      globalGraphviz,
      slimParsers,
      textsFrom(texts, (name, file) => `export const ${name} = JSON.parse(document.getElementById("${file}").text);`),
    ],
    logLevel: "warning",
  });
  // esbuild escapes "</script", but inside a script element "<!--" also changes how the end is found.
  for (const { path, text } of outputFiles) writeFileSync(path, text.replaceAll("<!--", "\\x3C!--"));
  writeFileSync("dist/workbench.txt", noticesOf([metafile]));
  return metafile;
}
