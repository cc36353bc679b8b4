// Models, word lists and the rule library are long texts. dist/texts has each once, for all three bundles to share.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, parse } from "node:path";
import { transform } from "esbuild";
import { createJiti } from "jiti";

const GENERATED = "src/generated";
/** After a licence, if there is one. */
const EXPORTS_TEXT = /^(?:\/\*![\s\S]*?\*\/\s*)?export const \w+(?:: string)? = "/;

const exportsOf = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

/** Returns, for each generated file that holds texts, its exports with the names that they have in dist/texts. */
export async function writeTexts() {
  const { moduleOf } = await createJiti(import.meta.url).import("../src/node/text-module.ts");
  mkdirSync("dist/texts");
  const texts = new Map();
  for (const file of readdirSync(GENERATED)) {
    const source = readFileSync(`${GENERATED}/${file}`, "utf8");
    if (!EXPORTS_TEXT.test(source)) continue;
    const { code } = await transform(source, { loader: "ts" });
    const names = [];
    for (const [name, text] of Object.entries(await exportsOf(code))) {
      assert((await exportsOf(moduleOf(text))).default === text, `${file} does not survive as a template`);
      names.push([name, `${parse(file).name}.${name}.js`]);
      writeFileSync(`dist/texts/${names.at(-1)[1]}`, moduleOf(text));
    }
    texts.set(file, names);
  }
  return texts;
}

/** An esbuild plugin that puts `lineOf(exported name, file in dist/texts)` in the place of each text. */
export function textsFrom(texts, lineOf, preamble = "") {
  return {
    name: "texts",
    setup({ onLoad }) {
      onLoad({ filter: /[\\/]generated[\\/]/ }, ({ path }) => {
        const lines = texts.get(basename(path))?.map(([name, file]) => lineOf(name, file));
        return lines && { contents: [preamble, ...lines].join("\n") };
      });
    },
  };
}
