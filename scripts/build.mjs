// Builds dist/. Everything is bundled: unbundled, the parsers alone take 400 ms to import.
import { mkdirSync, rmSync } from "node:fs";
import { buildCommand } from "./build-command.mjs";
import { buildLibrary } from "./build-library.mjs";
import { buildWorkbench } from "./build-workbench.mjs";
import { generate } from "./generate.mjs";
import { writeNotices } from "./notices.mjs";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await generate();
writeNotices(await Promise.all([buildWorkbench(), buildLibrary(), buildCommand()]));
