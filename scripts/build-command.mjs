// Builds the `probdial` command: one bundle, the V8 code cache of a typical run, and the launcher that joins them.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build, transform } from "esbuild";
import { asAscii } from "./generate.mjs";

// These find files of their own at run time.
const EXTERNAL = ["readline-sync", "write-file-atomic", "jiti", "@viz-js/viz", "esbuild"];

const TYPICAL_RUN = ["replay", "transcripts/denver.txt", "--json"];

/** A cached script has no import(), so the launcher lends it its own. */
const lendImport = {
  name: "lend-import",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (kind === "dynamic-import" && EXTERNAL.includes(path)) return { path, namespace: "lent" };
    });
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      // A module with a `then` hands the awaiting code whatever that resolves to.
      contents: `export const then = (resolve, reject) => $import(${JSON.stringify(path)}).then(resolve, reject);`,
    }));
  },
};

/** The model, the word lists and the library go into files of their own. In the bundle, every start would pay for them. */
const textsApart = {
  name: "texts-apart",
  setup({ onLoad }) {
    onLoad(
      { filter: /generated[\\/](shipped-nsu-model\.js|english-(vectors|speech)\.js|english-words\.ts|library\.ts)$/ },
      async ({ path }) => {
        const { code } = await transform(readFileSync(path, "utf8"), { loader: "ts" });
        const texts = Object.entries(await import(`data:text/javascript,${encodeURIComponent(code)}`));
        const lines = texts.map(([name, text]) => {
          const file = `${parse(path).name}.${name}.txt`;
          writeFileSync(`dist/${file}`, text);
          return `export const ${name} = readFileSync(new URL("${file}", import.meta.url), "utf8");`;
        });
        return { contents: ['import { readFileSync } from "node:fs";', ...lines].join("\n") };
      },
    );
  },
};

export async function buildCommand() {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/node/main.ts"],
    bundle: true,
    write: false,
    metafile: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    external: EXTERNAL,
    plugins: [lendImport, textsApart],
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
  return metafile;
}
