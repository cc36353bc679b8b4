// `probdial/node`: the engine, and what needs files.
export { loadDomainFile } from "../node/load.ts";
export { bundled } from "../node/package-root.ts";
export * from "./index.ts";
