// Bundles the command and the library into dist/. Unbundled, the parsers alone take 400 ms to import.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { buildWorkbench } from "./build-workbench.mjs";
import { generate } from "./generate.mjs";

rmSync("dist", { recursive: true, force: true });
await generate();

const page = buildWorkbench();
await build({
  entryPoints: { cli: "src/node/cli.ts", worker: "src/node/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // These find files of their own at run time.
  external: ["readline-sync", "write-file-atomic", "jiti", "@viz-js/viz", "esbuild"],
  // Bundled CommonJS packages require Node's built-in modules.
  banner: { js: 'import { createRequire as $r } from "node:module"; const require = $r(import.meta.url);' },
  logLevel: "warning",
});
await page;
chmodSync("dist/cli.js", 0o755);
