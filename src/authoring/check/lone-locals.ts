// A misspelt local of a term rule is a new one. Defines are inlined when they are read, so this looks at the XML itself.
import { type Diagnostic, formatSpan, InputError, type Span, warning } from "../../base/diagnostic.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import { readXml, type XmlElement } from "../../language/syntax/xml.ts";
import type { Survey } from "./survey.ts";
import { counts, spellingHint } from "./typos.ts";

const IN_BRACES = /(?<=\{)\p{L}[\p{L}\p{N}_]*(?=(\.\.\.)?\})/gu;
const HAS_TERMS = /<define\s|\smatch\s*=\s*["']terms/;
const NAMING = ["var", "probability"];
const PLAIN_NAME = /^\p{L}[\p{L}\p{N}_]*$/u;

const within = (element: XmlElement): XmlElement[] => [element, ...element.children.flatMap(within)];

function namesIn({ name: tag, attributes, span }: XmlElement): { name: string; span: Span }[] {
  const isTarget = ["set", "add", "clear"].includes(tag);
  const names = Object.entries(attributes).flatMap(([attribute, text = ""]) =>
    !isTarget && NAMING.includes(attribute) && PLAIN_NAME.test(text) ? text : (text.match(IN_BRACES) ?? []),
  );
  return names.map((name) => ({ name, span }));
}

function checkScope(survey: Survey, scope: XmlElement): Diagnostic[] {
  const locals = within(scope)
    .flatMap(namesIn)
    .filter(({ name }) => !survey.supplied.has(name));
  const times = counts(locals.map(({ name }) => name));
  return locals.flatMap(({ name, span }) => {
    const meant = times.get(name) === 1 ? survey.nearest(name, [...times.keys()], 1) : undefined;
    if (meant === undefined) return [];
    const message = `{${name}} stands only here in this <${scope.name}>.`;
    return [warning("misspelt-variable", message, span, spellingHint(meant, times.get(meant) !== 1))];
  });
}

/** None if the file is malformed, which the reader has reported. */
function elementsIn([file, text]: readonly [string, string]): XmlElement[] {
  try {
    return within(readXml(text, file));
  } catch (cause) {
    if (cause instanceof InputError) return [];
    throw cause;
  }
}

/** A typo often causes an error that drops the rule from the definition, so the rules are taken from the XML. */
export function checkLocals(survey: Survey): Diagnostic[] {
  const { models, sources } = survey.definition;
  const ofText = models.flatMap(({ rules }) => rules.filter(({ terms }) => !terms).map(({ span }) => formatSpan(span)));
  const places = new Set(ofText);
  return [...sources]
    .filter(([file, text]) => !file.startsWith(LIBRARY) && HAS_TERMS.test(text))
    .flatMap(elementsIn)
    .filter(({ name, span }) => name === "define" || (name === "rule" && !places.has(formatSpan(span))))
    .flatMap((scope) => checkScope(survey, scope));
}
