import { type Diagnostic, error, fail, InputError, isError, warning } from "../base/diagnostic.ts";
import { didYouMean } from "../base/suggest.ts";
import type { Written } from "../base/turn.ts";
import { arrayValue, booleanValue, NONE, numberValue, textValue, type Value } from "../base/value.ts";
import { Domain } from "../engine/dialogue/domain.ts";
import type { Module } from "../engine/dialogue/module.ts";
import { ModuleHost } from "../engine/dialogue/module-host.ts";
import type { DomainFunction } from "../language/rules/functions.ts";
import { LIBRARY, type Resolver, type Source } from "../language/rules/imports.ts";
import { type Definition, readDomain } from "../language/rules/read-domain.ts";
import { namesIn } from "../language/rules/settings.ts";
import type { Kind } from "../understanding/kinds/kind.ts";
import type { Languages } from "./languages.ts";
import { FUNCTIONS, MODULES, READ_KINDS } from "./plugins/built-in.ts";
import type { LibraryOptions } from "./plugins/library.ts";

type Plain = Exclude<Written, object> | undefined | readonly number[];

/** Takes numbers, truth values, text, arrays of numbers and null for None. Sets and graphs come as text. */
export type PlainFunction = (...args: never[]) => Plain;

export interface LoadOptions extends LibraryOptions {
  /** Gives `{ file, text }` for what the domain imports, or undefined. Not needed for `probdial:` imports. */
  readonly resolve?: Resolver;
  /** Each takes the place of its name in the `<modules>` setting, or of a Java class that ends in it. The others run too. */
  readonly modules?: readonly Module[];
  /** For rules to call. One that throws fails the turn. A `DomainFunction` works on the engine's own values. */
  readonly functions?: Readonly<Record<string, DomainFunction | PlainFunction>>;
  /** Kinds of answer by name. One with the name of a ready kind takes its place. */
  readonly kinds?: Readonly<Record<string, Kind>>;
  /** Languages by their tag, or additions to those that probdial has. */
  readonly languages?: Languages;
  /** The milliseconds after which a module that has not answered fails its turn. 10,000 by default. */
  readonly timeout?: number;
}

export interface Inspection {
  /** If there are errors, the parts that have none. */
  readonly definition: Definition;
  readonly modules: readonly Module[];
  readonly diagnostics: readonly Diagnostic[];
}

function toPlain(value: Value): Plain {
  if (value.kind === "number") return value.number;
  if (value.kind === "boolean") return value.truth;
  return value.kind === "array" ? value.numbers : value === NONE ? null : value.text;
}

function fromPlain(plain: Plain): Value {
  if (plain === null || plain === undefined) return NONE;
  if (typeof plain === "number") return Number.isFinite(plain) ? numberValue(plain) : NONE;
  if (typeof plain === "boolean") return booleanValue(plain);
  if (typeof plain === "string") return textValue(plain);
  if (Array.isArray(plain) && plain.every(Number.isFinite)) return arrayValue(plain);
  throw new Error("it must return a number, a truth value, text, an array of numbers or null, and cannot be async");
}

/** A host's function that throws undoes the turn, with a message that names it. */
function guardedFunction(name: string, given: DomainFunction | PlainFunction): DomainFunction {
  const inner: DomainFunction =
    typeof given === "function" ? { call: (args) => fromPlain(given(...(args.map(toPlain) as never[]))) } : given;
  return {
    pure: inner.pure,
    call(args, context) {
      try {
        return inner.call(args, context);
      } catch (cause) {
        return fail(
          "function-failed",
          `The function "${name}" failed: ${cause instanceof Error ? cause.message : cause}.`,
        );
      }
    },
  };
}

async function modulesOf({ settings }: Definition, options: LoadOptions, diagnostics: Diagnostic[]): Promise<Module[]> {
  const hosts = options.modules ?? [];
  const modules = new Map<string, Module>();
  for (const element of settings.elements.filter(({ name }) => name === "modules")) {
    for (const name of namesIn(element).filter((each) => !modules.has(each))) {
      // A Java class is also known by the last part of its name.
      const found =
        hosts.find((host) => name === host.name || name.endsWith(`.${host.name}`)) ??
        (await MODULES.get(name)?.(settings, options, diagnostics));
      if (found) modules.set(name, found);
      else if (name.startsWith(LIBRARY)) {
        diagnostics.push(
          error(
            "unknown-module",
            `There is no built-in module "${name}".`,
            element.span,
            didYouMean(name, MODULES.keys()),
          ),
        );
      } else {
        const hint = "Write it in JavaScript and load it with --module.";
        diagnostics.push(
          warning("missing-module", `Nothing provides the module "${name}", so it does not run.`, element.span, hint),
        );
      }
    }
  }
  // A host's version of a built-in module runs only where the domain asks for it.
  return [...new Set([...modules.values(), ...hosts.filter(({ name }) => !name.startsWith(LIBRARY))])];
}

/** Reads a domain, and reports all that is wrong with its files instead of throwing. */
export async function inspectDomain(source: string | Source, options: LoadOptions = {}): Promise<Inspection> {
  const functions = Object.entries(options.functions ?? {}).map(
    ([name, given]) => [name, guardedFunction(name, given)] as const,
  );
  const resolve = options.resolve ?? (() => undefined);
  let readsKinds = false;
  const reading = await readDomain(typeof source === "string" ? { file: "domain.xml", text: source } : source, {
    resolve,
    functions: new Map(functions),
    async builtIn(name) {
      readsKinds ||= READ_KINDS.includes(name);
      return FUNCTIONS.get(name)?.();
    },
  });
  const diagnostics = [...reading.diagnostics];
  let { definition } = reading;
  if (
    readsKinds ||
    definition.assistant.tasks.length > 0 ||
    definition.settings.elements.some(({ name }) => name.startsWith("kind."))
  ) {
    const lexis = await (await import("./lexis.ts")).loadLexis(definition, resolve, options);
    const files = lexis.files.map(({ file, text }) => [file, text] as const);
    definition = { ...definition, sources: new Map([...definition.sources, ...files]) };
    diagnostics.push(...lexis.diagnostics);
  }
  const modules = await modulesOf(definition, options, diagnostics);
  return { definition, modules, diagnostics };
}

/** The inspection must have found no error. */
export function domainOf({ definition, modules, diagnostics }: Inspection, timeout?: number): Domain {
  return new Domain(definition, new ModuleHost(modules, timeout ?? 10_000), diagnostics);
}

/** Loads a domain from its XML text. Throws an `InputError` that lists every error in it. */
export async function loadDomain(source: string | Source, options: LoadOptions = {}): Promise<Domain> {
  const inspection = await inspectDomain(source, options);
  const errors = inspection.diagnostics.filter(isError);
  if (errors.length > 0) throw new InputError(errors);
  return domainOf(inspection, options.timeout);
}
