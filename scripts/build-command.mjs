// Builds the `probdial` command: one bundle, the V8 code cache of a typical run, and the launcher that joins them.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { asAscii } from "./generate.mjs";
import { slimParsers } from "./slim-parsers.mjs";
import { textsFrom } from "./texts.mjs";

/** Large and seldom needed, so each is a file of its own. */
const APART = { "@viz-js/viz": "./graphviz.cjs", "./bundler.ts": "./bundler.cjs" };
// These find files of their own at run time.
const EXTERNAL = ["readline-sync", "write-file-atomic", "jiti", "node-sqlite3-wasm", "pg"];

const TYPICAL_RUN = ["replay", "transcripts/denver.txt", "--json"];

/** A cached script has no import(), so the launcher lends it its own. */
const lendImport = {
  name: "lend-import",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]|bundler/ }, ({ path, kind }) => {
      if (Object.hasOwn(APART, path)) return { path: APART[path], external: true };
      if (kind === "dynamic-import" && EXTERNAL.includes(path)) return { path, namespace: "lent" };
    });
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      // A module with a `then` hands the awaiting code whatever that resolves to.
      contents: `export const then = (resolve, reject) => $import(${JSON.stringify(path)}).then(resolve, reject);`,
    }));
  },
};

/** In the bundle, every start would pay for all of them. */
const readWhenNeeded = (texts) =>
  textsFrom(
    texts,
    (name, file) => `export const ${name} = bundledText("${file}");`,
    'import { bundledText } from "../node/text-module.ts";',
  );

async function buildBundler() {
  copyFileSync("node_modules/@rollup/wasm-node/dist/wasm-node/bindings_wasm_bg.wasm", "dist/bindings_wasm_bg.wasm");
  const { metafile } = await build({
    entryPoints: ["src/node/workbench/bundler.ts"],
    outfile: "dist/bundler.cjs",
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    define: { "import.meta.url": "__filename" },
    external: ["fsevents"],
    logLevel: "warning",
  });
  return metafile;
}

export async function buildCommand(texts) {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/node/main.ts"],
    bundle: true,
    write: false,
    metafile: true,
    // Names stay, for stack traces and profiles.
    minifyWhitespace: true,
    lineLimit: 200,
    format: "cjs",
    platform: "node",
    target: "node20",
    external: EXTERNAL,
    plugins: [lendImport, slimParsers, readWhenNeeded(texts)],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "$url" },
    banner: { js: "(function (require, $url, $import) {" },
    footer: { js: "})" },
    logLevel: "warning",
  });
  // Only comments and regular expressions still hold anything but ASCII.
  writeFileSync("dist/command.js", asAscii(outputFiles[0].text));
  writeFileSync("dist/command.cache", "");
  // A carriage return, as a copy from Windows has, would become part of the name in the shebang.
  writeFileSync("dist/cli.cjs", readFileSync("scripts/launcher.cjs", "utf8").replaceAll("\r\n", "\n"));
  chmodSync("dist/cli.cjs", 0o755);
  // A fault in the bundled domain is for the tests to report, and must not stop the build.
  spawnSync(process.execPath, ["--require", "./scripts/save-code-cache.cjs", "dist/cli.cjs", ...TYPICAL_RUN], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  return [metafile, await buildBundler()];
}
