// tsc declares every source file, and two thirds of them are in no public type.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";

const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports).flatMap(
  ({ types }) => types ?? [],
);
const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const used = program.getSourceFiles().map(({ fileName }) => resolve(fileName));
for (const name of readdirSync("dist/types", { recursive: true })) {
  const path = resolve("dist/types", name);
  if (!used.some((file) => file.startsWith(path))) rmSync(path, { recursive: true, force: true });
}
