// Bundles the entry points of package.json's "exports". They share chunks, and what is imported lazily stays apart.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { build } from "esbuild";
import { textsFrom } from "./texts.mjs";

/** Stands for dist/texts until it is known which folder a chunk is in. */
const TEXTS = "probdial-texts:";

export async function buildLibrary(texts) {
  const { outputFiles, metafile } = await build({
    entryPoints: {
      index: "src/entries/index.ts",
      node: "src/entries/node.ts",
      tools: "src/entries/tools.ts",
      service: "src/entries/service.ts",
      store: "src/entries/store.ts",
      nsu: "src/understanding/nsu/index.ts",
    },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    // Its main file needs Node's streams.
    alias: { papaparse: "papaparse/papaparse.min.js" },
    target: "es2023",
    external: ["node:*", "node-sqlite3-wasm", "pg", `${TEXTS}*`],
    plugins: [textsFrom(texts, (name, file) => `export { default as ${name} } from "${TEXTS}${file}";`)],
    write: false,
    logLevel: "warning",
  });
  mkdirSync("dist/chunks");
  for (const { path, text } of outputFiles) {
    writeFileSync(path, text.replaceAll(TEXTS, `./${relative(dirname(path), "dist/texts").replaceAll("\\", "/")}/`));
  }
  return metafile;
}
