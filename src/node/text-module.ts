// A long text as a module that a browser can import, and that Node can read without compiling it.
import { readFileSync } from "node:fs";
import { bundled } from "./package-root.ts";

const [HEAD, TAIL] = ["export default String.raw`", "`;\n"];
/** A raw template can hold neither a backtick nor the start of a substitution, and takes a backslash to escape both. */
const UNSAFE = /\\*(?:`|\$(?=\{)|\r)|\\+$/g;
const SUBSTITUTION = /\$\{("(?:[^"\\]|\\.)*")\}/g;

export function moduleOf(text: string): string {
  return HEAD + text.replace(UNSAFE, (piece) => `\${${JSON.stringify(piece)}}`) + TAIL;
}

/** Of a file in dist/texts. */
export function bundledText(file: string): string {
  const template = readFileSync(bundled("dist", "texts", file), "utf8").slice(HEAD.length, -TAIL.length);
  return template.replace(SUBSTITUTION, (_, piece) => JSON.parse(piece));
}
