import { type Diagnostic, formatDiagnostic, type Span } from "../../base/diagnostic.ts";
import type { Value } from "../../base/value.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { oneOf, required } from "../syntax/attributes.ts";
import { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { refuseOldForms } from "../tasks/old-forms.ts";
import { readLanguage } from "../tasks/read-language.ts";
import type { Assistant } from "../tasks/task.ts";
import type { Declaration } from "./facts.ts";
import { Files } from "./files.ts";
import type { Functions } from "./functions.ts";
import { CONTEXT, Importer, type Resolver, type Source } from "./imports.ts";
import type { Namespace } from "./namespace.ts";
import { namePattern, readModel } from "./read-model.ts";
import { factsFor, type Providers, readDeclare, readDefines, readFunctions } from "./read-symbols.ts";
import { TermConditionReader } from "./read-term-condition.ts";
import { type Declared, readVariable } from "./read-variable.ts";
import type { Model } from "./rule.ts";
import type { SymbolTable } from "./scope.ts";
import { readSettings, type Settings } from "./settings.ts";
import { TermScope } from "./term-scope.ts";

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
  /** A variable whose name starts with one of these and a colon is private. */
  readonly namespaces: readonly string[];
  readonly settings: Settings;
  readonly variables: ReadonlyMap<string, Declared>;
  readonly models: readonly Model[];
  /** The functions of all namespaces. Where names clash, the author's wins. */
  readonly functions: Functions;
  readonly declarations: readonly Declaration[];
  readonly summaries: readonly Summary[];
  readonly assistant: Assistant;
}

export interface Reading {
  /** Parts with errors are left out. */
  readonly definition: Definition;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Environment extends Providers {
  readonly resolve: Resolver;
}

/** A parameter stays offline when it is declared again, as learnt values are, unless the later block says otherwise. */
function readVariables(files: Files, problems: Problems): { variables: Map<string, Declared>; offline: string[] } {
  const variables = new Map<string, Declared>();
  const offline = new Set<string>();
  for (const block of files.named("initialstate", "parameters")) {
    const namespace = files.namespaceOf(block);
    problems.checkShape({ ...block, text: "" }, block.name === "parameters" ? ["learning"] : []);
    const [learning] = problems.each(block.attributes.learning === undefined ? [] : [block], (element) =>
      oneOf(element, "learning", ["online", "offline"]),
    );
    const elements = problems.children(block, ["variable"], "error");
    for (const variable of problems.each(elements, (element) => readVariable(element, problems))) {
      const name = namespace.name === undefined ? variable.name : namespace.qualify(variable.name);
      variables.set(name, { ...variable, name });
      if (learning === "offline") offline.add(name);
      if (learning === "online") offline.delete(name);
    }
  }
  return { variables, offline: [...offline] };
}

function readSummary(element: XmlElement, namespace: Namespace): Summary {
  const [name, of] = ["name", "of"].map((attribute) => namespace.qualify(required(element, attribute)));
  return { name, of: namePattern(of), span: element.span };
}

/** The assistant, and the terms that declare it. A domain of rules alone does not load the code that reads tasks. */
async function readTasks({ roots, elements }: Importer, problems: Problems): Promise<[Assistant, Value[]]> {
  if (!elements.some(({ name }) => ["task", "handover", "wording"].includes(name))) {
    return [{ language: readLanguage(roots, problems), tasks: [], handover: undefined, wordings: new Map() }, []];
  }
  const [{ readAssistant }, { declarationsOf }] = await Promise.all([
    import("../tasks/read-assistant.ts"),
    import("../tasks/declarations.ts"),
  ]);
  const assistant = readAssistant(roots, elements, problems);
  return [assistant, declarationsOf(assistant)];
}

/** Reads a domain and all that it imports. Nothing is thrown for a fault in the files. */
export async function readDomain(root: Source, environment: Environment): Promise<Reading> {
  const problems = new Problems();
  const importer = new Importer(environment.resolve, problems);
  await importer.read(root).catch((cause) => problems.note(cause, { file: root.file, line: 1, column: 1 }));
  await importer.supplyLibrary(root.file);
  const files = new Files(importer.roots, importer.elements, problems);
  const { variables, offline } = readVariables(files, problems);
  const settings = readSettings(
    files.named("settings").flatMap(({ children }) => children),
    offline,
    problems,
  );
  const [assistant, terms] = await readTasks(importer, problems);
  if (importer.sources.has(CONTEXT)) refuseOldForms(files.named("initialstate", "parameters"), problems);
  const span = assistant.tasks[0]?.span ?? { file: root.file, line: 1, column: 1 };
  const declarations: Declaration[] = [
    ...terms.map((term) => ({ term, namespace: "probdial", span })),
    ...problems.each(files.named("declare"), (each) => readDeclare(each, files.namespaceOf(each), problems)).flat(),
  ];

  const symbolTables = new Map<Namespace, SymbolTable>();
  const shared = { variables: new Set(variables.keys()), parsed: new Map(), called: new Set<XmlElement>() };
  for (const namespace of files.namespaces) {
    // An author's rules may index a library's arrays.
    const arrays = namespace.name === undefined ? files.named("array") : files.namedIn(namespace, "array");
    symbolTables.set(namespace, {
      ...shared,
      namespace,
      functions: await readFunctions(files.namedIn(namespace, "function"), namespace, environment, problems),
      arrays: new Set(problems.each(arrays, (element) => required(element, "name"))),
      facts: factsFor(namespace, declarations, files.namespaces),
      defines: readDefines(files.namedIn(namespace, "define"), problems),
    });
  }
  const symbolsFor = (element: XmlElement) => symbolTables.get(files.namespaceOf(element)) as SymbolTable;
  const definition: Definition = {
    file: root.file,
    sources: importer.sources,
    namespaces: files.names,
    settings: { ...settings, hide: [...settings.hide, ...files.names.map((name) => `${name}:*`)] },
    variables,
    models: problems.each(files.named("model"), (each) =>
      readModel(each, symbolsFor(each), files.matchesTerms(each), problems),
    ),
    functions: new Map([...symbolTables.values()].reverse().flatMap(({ functions }) => [...functions])),
    declarations,
    assistant,
    summaries: problems.each(files.named("summary"), (element) => readSummary(element, files.namespaceOf(element))),
  };
  const unused = files.named("define").filter((define) => !shared.called.has(define));
  problems.each(unused, (define) =>
    new TermConditionReader(new TermScope(symbolsFor(define)), problems).inspect(define),
  );
  // A fault in a <define> is reported at each call, so repeats are removed.
  const distinct = new Map(problems.diagnostics.map((each) => [formatDiagnostic(each), each]));
  return { definition, diagnostics: [...distinct.values()] };
}
