// Bundles the entry points of package.json's "exports". They share chunks, and what is imported lazily stays apart.
import { build } from "esbuild";

export async function buildLibrary() {
  const { metafile } = await build({
    entryPoints: {
      index: "src/entries/index.ts",
      node: "src/entries/node.ts",
      tools: "src/entries/tools.ts",
      nsu: "src/understanding/nsu/index.ts",
    },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    metafile: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    // Its main file needs Node's streams.
    alias: { papaparse: "papaparse/papaparse.min.js" },
    target: "es2023",
    external: ["node:*"],
    logLevel: "warning",
  });
  return metafile;
}
