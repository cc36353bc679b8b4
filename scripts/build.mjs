// Builds dist/. Everything is bundled: unbundled, the parsers alone take 400 ms to import.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildCommand } from "./build-command.mjs";
import { buildLibrary } from "./build-library.mjs";
import { buildWorkbench } from "./build-workbench.mjs";
import { generate } from "./generate.mjs";
import { noticesOf } from "./notices.mjs";
import { writeTexts } from "./texts.mjs";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await generate();
// The command requires it, and the page has it as a script, so one copy serves both.
copyFileSync("node_modules/@viz-js/viz/dist/viz-global.js", "dist/graphviz.cjs");
const texts = await writeTexts();
const bundles = (await Promise.all([buildWorkbench(texts), buildLibrary(texts), buildCommand(texts)])).flat();
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(bundles));
