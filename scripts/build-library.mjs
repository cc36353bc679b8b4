// Bundles the entry points of package.json's "exports". They share chunks, and what is imported lazily stays apart.
import { mkdirSync, writeFileSync } from "node:fs";
import { posix, relative } from "node:path";
import { rollup } from "@rollup/wasm-node";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { slimParsers } from "./slim-parsers.mjs";
import { textsFrom } from "./texts.mjs";

/** Stands for dist/texts until it is known which folder a chunk is in. */
const TEXTS = "probdial-texts:";

const ENTRIES = {
  index: "src/entries/index.ts",
  node: "src/entries/node.ts",
  tools: "src/entries/tools.ts",
  service: "src/entries/service.ts",
  store: "src/entries/store.ts",
  nsu: "src/understanding/nsu/index.ts",
};

/** The files that importing one of these entry points loads at once. */
function loadedBy(names, { outputs }) {
  const files = new Set(names.map((name) => `dist/${name}.js`));
  for (const file of files) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (kind === "import-statement" && !external) files.add(path);
    }
  }
  return files;
}

/**
 * esbuild makes a chunk for each set of importers, which cuts what every page loads into many files that gzip badly.
 * Rollup joins those into two: `base`, which the classifier and the stores need as well, and `engine`.
 */
async function joinChunks(outputFiles, metafile) {
  const codes = new Map(outputFiles.map(({ path, text }) => [relative(".", path).replaceAll("\\", "/"), text]));
  const [always, shared] = [loadedBy(["index"], metafile), loadedBy(["nsu", "store"], metafile)];
  const bundle = await rollup({
    input: Object.fromEntries(Object.keys(ENTRIES).map((name) => [name, `dist/${name}.js`])),
    // esbuild has done that.
    treeshake: false,
    onwarn: (warning, warn) => warning.code === "UNUSED_EXTERNAL_IMPORT" || warn(warning),
    plugins: [
      {
        name: "chunks",
        resolveId: (id, importer) => (importer ? id.startsWith(".") && posix.join(importer, "..", id) : id),
        load: (id) => codes.get(id),
        // The other chunks keep their names for stack traces, and `base` has that of InputError.
        renderChunk: (code, { name }) => (name === "engine" ? mangled(code) : compact(code)),
      },
    ],
  });
  const { output } = await bundle.generate({
    // Joining changes a chunk's imports, so a new hash takes the place of esbuild's.
    chunkFileNames: ({ name }) => `chunks/${name.replace(/-\w{8}$/, "")}-[hash].js`,
    generatedCode: "es2015",
    manualChunks(id) {
      if (always.has(id) && id !== "dist/index.js") return shared.has(id) ? "base" : "engine";
    },
  });
  return output;
}

/** Lines stay short, because Node prints the one at which an uncaught error was thrown. */
async function compact(code, options = {}) {
  return (await transform(code, { minifyWhitespace: true, lineLimit: 200, target: "es2023", ...options })).code;
}

/** Terser's short names gzip 4% better than esbuild's. It only renames, so the code runs as it was written. */
async function mangled(code) {
  const options = {
    module: true,
    compress: false,
    // A console shows these.
    mangle: { reserved: ["Dialogue", "Domain"] },
    format: { max_line_len: 1000 },
  };
  return (await minify(await compact(code, { minifySyntax: true }), options)).code;
}

export async function buildLibrary(texts) {
  const { outputFiles, metafile } = await build({
    entryPoints: ENTRIES,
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
    external: ["node:*", "node-sqlite3-wasm", "pg", `${TEXTS}*`],
    plugins: [slimParsers, textsFrom(texts, (name, file) => `export { default as ${name} } from "${TEXTS}${file}";`)],
    write: false,
    logLevel: "warning",
  });
  mkdirSync("dist/chunks");
  for (const { fileName, code } of await joinChunks(outputFiles, metafile)) {
    const folder = posix.relative(posix.dirname(fileName), "texts");
    writeFileSync(`dist/${fileName}`, code.replaceAll(TEXTS, `./${folder}/`));
  }
  return metafile;
}
