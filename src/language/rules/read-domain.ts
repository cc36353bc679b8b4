import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import { NONE } from "../../base/value.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { required } from "../syntax/attributes.ts";
import { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { readAssistant } from "../tasks/read-assistant.ts";
import type { Assistant } from "../tasks/task.ts";
import type { DomainFunction, Functions } from "./functions.ts";
import { Importer, LIBRARY, type Resolver, type Source } from "./imports.ts";
import { namePattern, readModel } from "./read-model.ts";
import { type Declared, readVariable } from "./read-variable.ts";
import type { Model } from "./rule.ts";
import { readSettings, type Settings } from "./settings.ts";

/** Variables that are shown as one set. */
export interface Summary {
  readonly name: string;
  readonly of: Pattern;
  readonly span: Span;
}

/** What a domain's files say. It never changes, so dialogues share it. */
export interface Definition {
  readonly file: string;
  /** The text of each file. */
  readonly sources: ReadonlyMap<string, string>;
  readonly settings: Settings;
  readonly variables: ReadonlyMap<string, Declared>;
  readonly models: readonly Model[];
  readonly functions: Functions;
  readonly summaries: readonly Summary[];
  readonly assistant: Assistant;
}

export interface Reading {
  /** If there are errors, the parts that have none. */
  readonly definition: Definition;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Environment {
  readonly resolve: Resolver;
  /** The host's functions, which need no `<function>`. */
  readonly functions: Functions;
  readonly builtIn: (name: string) => Promise<DomainFunction | undefined>;
}

const MISSING: DomainFunction = { pure: true, call: () => NONE };

async function readFunctions(elements: XmlElement[], environment: Environment, problems: Problems): Promise<Functions> {
  const functions = new Map(environment.functions);
  for (const [name, { text, span }] of problems.each(
    elements,
    (element) => [required(element, "name"), element] as const,
  )) {
    const found =
      environment.functions.get(name) ?? environment.functions.get(text) ?? (await environment.builtIn(text));
    functions.set(name, found ?? MISSING);
    if (found) continue;
    if (text.startsWith(LIBRARY)) problems.error("unknown-function", `There is no built-in function "${text}".`, span);
    else {
      const message = `Nothing provides the function "${name}"${text && ` (${text})`}, so it gives None.`;
      problems.warn("missing-function", message, span, "Write it in JavaScript and load it with --module.");
    }
  }
  return functions;
}

/** Reads a domain and all that it imports. Nothing is thrown for a fault in the files. */
export async function readDomain(root: Source, environment: Environment): Promise<Reading> {
  const problems = new Problems();
  const importer = new Importer(environment.resolve, problems);
  await importer.read(root).catch((cause) => problems.note(cause, { file: root.file, line: 1, column: 1 }));
  const named = (...names: string[]) => importer.elements.filter(({ name }) => names.includes(name));

  const functions = await readFunctions(named("function"), environment, problems);
  const arrays = new Set(problems.each(named("array"), (element) => required(element, "name")));
  const declared = named("initialstate", "parameters").flatMap((block) =>
    problems.children(block, ["variable"], "error"),
  );
  const variables = problems.each(declared, (element) => readVariable(element, problems));
  const declarations = { functions, arrays, variables: new Set(variables.map(({ name }) => name)), parsed: new Map() };
  const settings = named("settings").flatMap(({ children }) => children);
  const definition: Definition = {
    file: root.file,
    sources: importer.sources,
    settings: readSettings(settings, problems),
    variables: new Map(variables.map((variable) => [variable.name, variable])),
    models: problems.each(named("model"), (element) => readModel(element, declarations, problems)),
    functions,
    assistant: readAssistant(importer.roots, importer.elements, problems),
    summaries: problems.each(named("summary"), (element) => {
      return { name: required(element, "name"), of: namePattern(required(element, "of")), span: element.span };
    }),
  };
  return { definition, diagnostics: problems.diagnostics };
}
