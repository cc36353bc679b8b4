import type { Inspection } from "../../api/load.ts";
import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import { isError } from "../../base/diagnostic.ts";
import type { Edges } from "../../base/edges.ts";
import { addTo } from "../../base/lists.ts";
import type { Module } from "../../engine/dialogue/module.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Model, Rule } from "../../language/rules/rule.ts";
import { namesIn, type Settings } from "../../language/rules/settings.ts";
import { outlineOf, readsOf, type Use, writesOf } from "../../language/rules/usage.ts";
import { Outlines, outlineOfPattern } from "./outlines.ts";
import { typoDistance } from "./typos.ts";

export interface Entry {
  readonly model: Model;
  readonly rule: Rule;
  readonly reads: readonly Use[];
  /** The outlines of the names that it sets. */
  readonly writes: readonly string[];
}

/** A node of the flow: a variable's outline, a trigger (which many models may share), a model or a module. */
export type Stage = string | symbol | Model | Module;

/** The codes of the errors that leave a whole file unread. */
const UNREAD = [
  "missing-import",
  "malformed-xml",
  "merge-conflict",
  "unescaped-less-than",
  "file",
  "encoding",
  "limit",
];
const NAMED_IN_XML = /<(?:set|clear|variable)\s[^>]*?\b(?:var|id)\s*=\s*["']([^"']+)/g;
/** A suggestion looks at every name, so their number is bounded to keep the check linear. */
const MOST_COMPARISONS = 1_000_000;

/** The names of the literature, which are one letter apart on purpose. */
export const STANDARD_NAMES = ["a_u", "a_m", "u_u", "u_m", "i_u"];

const outlineOfName = (name: string): string => outlineOfPattern(namePattern(name));

function isBefore(a: Span, b: Span): boolean {
  return a.line < b.line || (a.line === b.line && a.column <= b.column);
}

/** The rules that lost a part to an error. What is left of them would mislead. */
function damagedRules(rules: readonly Rule[], errors: readonly Diagnostic[]): Set<Rule> {
  const marks = [
    ...rules.map((rule) => ({ span: rule.span, rule })),
    ...errors.flatMap(({ span }) => (span ? [{ span, rule: undefined }] : [])),
  ].sort((a, b) =>
    a.span.file === b.span.file ? (isBefore(b.span, a.span) ? 1 : -1) : a.span.file < b.span.file ? -1 : 1,
  );
  const damaged = new Set<Rule>();
  let latest: Rule | undefined;
  for (const { span, rule } of marks) {
    latest = rule ?? latest;
    if (!rule && latest?.span.file === span.file) damaged.add(latest);
  }
  return damaged;
}

/** What the checks share: the rules, and what can get a value. */
export class Survey {
  readonly definition: Definition;
  readonly settings: Settings;
  readonly modules: readonly Module[];
  /** The rules that were read without an error. */
  readonly entries: readonly Entry[];
  /** Nothing was left out for an error. */
  readonly whole: boolean;
  /** Anything may be set: by an unread file, a module that does not say what it updates, or `<set var="{X}">`. */
  readonly open: boolean;
  /** All that the rules, the declarations, the modules and the outside can set. */
  readonly supplied: Outlines;
  /** The slots and tested names of all rules. */
  readonly read: Outlines;
  /** From each variable to its triggers, on to their models and modules, and from those to what they set. */
  readonly flow: Edges<Stage>;
  private comparisons = 0;

  constructor({ definition, modules, diagnostics }: Inspection) {
    const { settings, models, variables, sources } = definition;
    const errors = diagnostics.filter(isError);
    const all = models.flatMap((model) =>
      model.rules.map((rule): Entry => {
        const writes = [...new Set(writesOf(rule).map(({ variable }) => outlineOf(variable)))];
        return { model, rule, reads: readsOf(rule), writes };
      }),
    );
    const damaged =
      errors.length > 0
        ? damagedRules(
            all.map(({ rule }) => rule),
            errors,
          )
        : undefined;
    this.definition = definition;
    this.settings = settings;
    this.modules = modules;
    this.entries = damaged ? all.filter(({ rule }) => !damaged.has(rule)) : all;
    this.whole = errors.length === 0;
    const written = all.flatMap(({ writes }) => writes);
    this.open =
      written.includes("*") ||
      modules.some(({ updates }) => !updates) ||
      diagnostics.some(({ code }) => code === "missing-module" || code === "unknown-module" || UNREAD.includes(code));
    // What an element with an error would have set is still in its text.
    const lost = this.whole ? [] : [...sources.values()].flatMap((text) => [...text.matchAll(NAMED_IN_XML)]);
    this.supplied = new Outlines([
      ...written.filter((name) => name !== "*"),
      ...variables.keys(),
      ...[settings.user, settings.system, settings.floor, "silence^t", "interruption^t", "recorded^t", "asks^t"],
      ...this.inputs,
      ...modules.flatMap(({ updates = [] }) => updates.map(outlineOfName)),
      ...lost.map(([, name]) => name.replace(/[{[].*/, "*")).filter((name) => name !== "*"),
    ]);
    this.read = new Outlines(all.flatMap(({ reads }) => reads.map(({ name }) => outlineOf(name))));
    this.flow = this.flowOf();
  }

  /** From `<inputs>`: what the host sets. */
  get inputs(): string[] {
    return this.settings.elements.flatMap((each) => (each.name === "inputs" ? namesIn(each).map(outlineOfName) : []));
  }

  /** The name that `word` is most likely a misspelling of, with `most` typos or fewer. */
  nearest(word: string, known: readonly string[] = this.supplied.sorted, most = Infinity): string | undefined {
    this.comparisons += known.length;
    if (STANDARD_NAMES.includes(word) || this.comparisons > MOST_COMPARISONS) return undefined;
    let [meant, fewest]: [string | undefined, number] = [undefined, most + 1];
    for (const name of known) {
      const typos = typoDistance(word, name);
      if (typos < fewest) [meant, fewest] = [name, typos];
    }
    return meant;
  }

  /** The models and modules that an update of the variable sets off. */
  triggeredBy(name: string): (Model | Module)[] {
    const triggers = this.flow.get(name) ?? [];
    return [...new Set(triggers.flatMap((trigger) => (this.flow.get(trigger) ?? []) as (Model | Module)[]))];
  }

  private flowOf(): Edges<Stage> {
    const flow = new Map<Stage, Stage[]>();
    const triggers = new Map<string, symbol>();
    const listen = (stage: Stage, outlines: readonly string[]) => {
      for (const outline of outlines) {
        if (!triggers.has(outline)) triggers.set(outline, Symbol(outline));
        addTo(flow, triggers.get(outline) as symbol, stage);
      }
    };
    for (const model of this.definition.models) listen(model, model.triggers.map(outlineOfPattern));
    for (const { model, writes } of this.entries) for (const name of writes) addTo(flow, model, name);
    for (const module of this.modules) {
      listen(module, module.triggers?.length ? module.triggers.map(outlineOfName) : ["*"]);
      flow.set(module, module.updates?.map(outlineOfName) ?? [this.settings.system]);
    }
    for (const [outline, trigger] of triggers) {
      for (const name of this.supplied.overlapping(outline)) addTo(flow, name, trigger);
    }
    return flow;
  }
}
