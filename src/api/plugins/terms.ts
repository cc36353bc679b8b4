import { enforce } from "../../base/limits.ts";
import { bracketStep, fold, splitOutsideBrackets } from "../../base/text.ts";
import { isVerbatim, NONE, readValue, setValue, textValue, utteranceValue, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

/** Splits `Neg(go)(ann,oslo)` into `Neg(go)` and `ann,oslo`. Undefined for what has no arguments. */
function parts(text: string): [predicate: string, args: string] | undefined {
  let depth = 0;
  for (let at = text.length - 1; at > 0 && text.endsWith(")"); at--) {
    depth += bracketStep(text.charCodeAt(at));
    if (depth === 0) return [text.slice(0, at), text.slice(at + 1, -1)];
  }
  return undefined;
}

function argumentsOf(term: Value): Value[] {
  const args = splitOutsideBrackets(parts(term.text)?.[1] ?? "");
  return args.map((text) => (isVerbatim(term) ? utteranceValue(text) : readValue(text)));
}

function replaced(text: string, old: string, replacement: string, depth = 0): string {
  enforce("nesting", depth, "A term");
  if (fold(text) === old) return replacement;
  const [predicate, args] = parts(text) ?? [];
  if (args === undefined) return text;
  return `${predicate}(${splitOutsideBrackets(args).map((arg) => replaced(arg, old, replacement, depth + 1))})`;
}

/** Text that is made from `sources`, and stays text if one of them does. */
function madeFrom(text: string, ...sources: Value[]): Value {
  return sources.some(isVerbatim) ? textValue(text) : readValue(text);
}

function substituted(term: Value, old: Value, replacement: Value): Value {
  if (term.kind === "set") return setValue(term.members.map((member) => substituted(member, old, replacement)));
  if (term === NONE || old === NONE) return term;
  return replacement === NONE ? NONE : madeFrom(replaced(term.text, old.folded, replacement.text), term, replacement);
}

export const substitute: DomainFunction = {
  pure: true,
  call: ([term = NONE, old = NONE, replacement = NONE]) => substituted(term, old, replacement),
};

export const negate: DomainFunction = {
  pure: true,
  call([proposition = NONE]) {
    if (proposition === NONE || proposition.folded.startsWith("neg(")) return proposition;
    const [predicate, args] = parts(proposition.text) ?? [proposition.text];
    return madeFrom(`Neg(${predicate})${args === undefined ? "" : `(${args})`}`, proposition);
  },
};

export const allArguments: DomainFunction = { pure: true, call: ([term = NONE]) => setValue(argumentsOf(term)) };

export const argument: DomainFunction = {
  pure: true,
  call: ([term = NONE, position]) => (position?.kind === "number" && argumentsOf(term)[position.number - 1]) || NONE,
};

export const fresh: DomainFunction = {
  call: ([prefix = NONE, key = NONE], context) => {
    return prefix === NONE ? NONE : madeFrom(`${prefix.text}${context.fresh(prefix.text, key.key)}`, prefix);
  },
};
