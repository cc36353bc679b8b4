import { type ParserOptions, parseXml, type XmlDocument, XmlDocumentType, XmlError } from "@rgrove/parse-xml";
import { XMLParser } from "fast-xml-parser";
import { fail, type Span } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { Entities } from "./entities.ts";
import { refuseSlips } from "./xml-slips.ts";

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly XmlElement[];
  /** The element's own text, trimmed. */
  readonly text: string;
  readonly span: Span;
}

type RawNode = Record<string | symbol, unknown>;

const ATTRIBUTES = ":@";
const TEXT = "#text";
const META = XMLParser.getMetaDataSymbol() as symbol;
const NO_ATTRIBUTES = Object.freeze({});

function locator(text: string, file: string): (offset: number) => Span {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - starts[low] + 1 };
  };
}

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/reference|entity/i, "Write &amp; for an ampersand."],
  [/Unclosed start tag/, "Close it with > or />, and put each value in quotes."],
];

/** Gives the common slips their own message. */
function malformed(cause: XmlError, text: string, file: string): never {
  const locate = locator(text, file);
  const conflict = text.search(/^(<{7} |={7}$|>{7} )/m);
  if (conflict >= 0) fail("merge-conflict", "This is a merge-conflict marker.", locate(conflict), "Finish the merge.");
  const reason = cause.message.replace(/ \(line \d+, column \d+\).*/s, "");
  if (!/entity|reference|comment/i.test(reason)) refuseSlips(text, cause.line, locate);
  const span = { file, line: cause.line, column: cause.column };
  if (reason.includes("Unescaped `<`")) {
    fail("unescaped-less-than", "An attribute cannot hold a bare <.", span, "Write &lt; instead.");
  }
  const curly = /=\s*[“”‘’]/.test(text.split("\n")[cause.line - 1] ?? "");
  const hint = curly
    ? 'Use straight quotes (") around attribute values.'
    : HINTS.find(([slip]) => slip.test(reason))?.[1];
  if (text.trim() === "") fail("malformed-xml", "The file is empty.", span);
  return fail("malformed-xml", `This is not well-formed XML: ${reason}.`, span, hint);
}

function parsed(text: string, file: string, options: ParserOptions): XmlDocument {
  try {
    return parseXml(text, options);
  } catch (cause) {
    if (cause instanceof XmlError) malformed(cause, text, file);
    if (cause instanceof RangeError) enforce("nesting", Infinity, "The XML", { file, line: 1, column: 1 });
    throw cause;
  }
}

const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

/** Checks that the text is well-formed. Gives its entities, and the text with blanks in place of their declarations. */
function checked(text: string, file: string, locate: (offset: number) => Span): [string, Entities] {
  const options = { ignoreUndefinedEntities: true, preserveDocumentType: true, includeOffsets: true };
  const nodes = text.includes("<!DOCTYPE") ? parsed(text, file, options).children : [];
  const doctype = nodes.find((node) => node instanceof XmlDocumentType);
  const { start = 0, end = 0 } = doctype ?? {};
  const entities = new Entities(doctype?.internalSubset ?? "", locate(start));
  parsed(text, file, { resolveUndefinedEntity: (reference) => entities.use(reference.slice(1, -1)) });
  return [text.slice(0, start) + blanked(text.slice(start, end)) + text.slice(end), entities];
}

const unused = (): void => {};

/** The bundles lack the code that other options would run: see scripts/slim-parsers.mjs. */
function parseTree(text: string, entities: Entities, span: Span): RawNode[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    jPath: false,
    maxNestedTags: Infinity,
    entityDecoder: {
      decode: (value) => entities.decode(value),
      ...{ reset: unused, setXmlVersion: unused, addInputEntities: unused, setExternalEntities: unused },
    },
  });
  try {
    return parser.parse(text);
  } catch (cause) {
    // The text is well-formed, so the parser has refused something, such as an element named __proto__.
    return fail("malformed-xml", `This XML is refused: ${(cause as Error).message}.`, span);
  }
}

/**
 * One character beyond Latin-1 makes V8 store every substring of the file in two bytes a character, which slows
 * matching. A copy through JSON goes back to one byte where it can.
 */
function narrowed<T>(texts: T): T {
  return JSON.parse(JSON.stringify(texts));
}

/** The root element. Throws a located error for XML that is not well-formed. */
export function readXml(source: string, file: string): XmlElement {
  enforce("file size", source.length, file);
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize()
    // Blank lines above the declaration are common, and harmless.
    .replace(/^\s+<\?xml\s[^>]*\?>/, blanked);
  const locate = locator(text, file);
  const [body, entities] = checked(text, file, locate);
  const isWide = /[\u0100-\uffff]/.test(text);

  const convert = (node: RawNode, depth: number): XmlElement => {
    const name = Object.keys(node)[0];
    const span = locate((node[META] as { startIndex: number }).startIndex);
    enforce("nesting", depth, "The XML", span);
    const children: XmlElement[] = [];
    let own = "";
    for (const child of node[name] as RawNode[]) {
      if (TEXT in child) own += child[TEXT];
      else children.push(convert(child, depth + 1));
    }
    const attributes = (node[ATTRIBUTES] as XmlElement["attributes"] | undefined) ?? NO_ATTRIBUTES;
    if (isWide) return { name, attributes: narrowed(attributes), children, text: narrowed(own.trim()), span };
    return { name, attributes, children, text: own.trim(), span };
  };
  return convert(parseTree(body, entities, locate(0)).find((node) => !(TEXT in node)) as RawNode, 1);
}
