import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file runs from src/node/ under the tests and from dist/ once bundled.
const ROOT = fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../.." : "..", import.meta.url));

/** The path of a file that ships with the package. */
export function bundled(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** The argument that makes dist/cli.cjs run as a worker thread. */
export const AS_THREAD = "--as-thread";
