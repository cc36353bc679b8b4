// The build makes this a file of its own, since it is large and only a page with modules needs it.
import commonjsPlugin from "@rollup/plugin-commonjs";
import jsonPlugin from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { type Plugin, rollup } from "@rollup/wasm-node";
import { transform } from "sucrase";

// Their types describe their CommonJS builds, where the function is one level further down.
const commonjs = commonjsPlugin as unknown as typeof commonjsPlugin.default;
const json = jsonPlugin as unknown as typeof jsonPlugin.default;

const TYPESCRIPT = /\.[cm]?ts$/;

const typescript: Plugin = {
  name: "typescript",
  transform: (code, id) =>
    TYPESCRIPT.test(id) ? transform(code, { transforms: ["typescript"], disableESTransforms: true }).code : null,
};

/** Many packages read this, and count on a bundler to fill it in. */
const environment: Plugin = {
  name: "environment",
  transform: (code) => code.replaceAll("process.env.NODE_ENV", '"development"'),
};

/** One ES module for a browser. It throws a `RollupError`. */
export async function bundle(input: string): Promise<string> {
  const extensions = [".mjs", ".js", ".json", ".ts", ".mts"];
  const build = await rollup({
    input,
    plugins: [
      typescript,
      json(),
      environment,
      nodeResolve({ browser: true, preferBuiltins: false, extensions }),
      commonjs(),
    ],
    // A page has nothing but the bundle, so a missing import must not wait for run time.
    onLog: (_level, log, handle) => log.code === "UNRESOLVED_IMPORT" && handle("error", log),
  });
  return (await build.generate({ format: "es", inlineDynamicImports: true })).output[0].code;
}
