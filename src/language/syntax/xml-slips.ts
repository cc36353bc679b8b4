// A parser may fail many lines after a missing quote or end tag. This file finds the mistake itself.
import { fail, type Span } from "../../base/diagnostic.ts";
import { closest } from "../../base/suggest.ts";

const MARKUP = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(\/?)([\p{L}_][^\s<>/="']*)/gsu;
const ATTRIBUTE = /\s*([^\s<>/="']+)\s*=\s*(?:(["'])(.*?)(\2|$)|([^\s<>]*))/sy;
const TAG_END = /\s*(\/?>|<|$)/y;
/** A value that has swallowed the end of its tag, or the start of the next attribute. */
const OVERRUN = /^[^<]*(>\s*(<|$)|>[^<>\n]*<\/)|\s[\w-]+\s*=\s*$/;
const AFTER_VALUE = /[\s/>]/;

type Locate = (offset: number) => Span;

interface Tag {
  readonly name: string;
  readonly span: Span;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Whether the start tag whose attributes begin at `offset` closes itself. Undefined if it cannot be made out. */
function isEmptyTag({ name, span }: Tag, text: string, offset: number, locate: Locate): boolean | undefined {
  let at = offset;
  for (let match = matchAt(ATTRIBUTE, text, at); match; match = matchAt(ATTRIBUTE, text, at)) {
    const [whole, attribute, quote, value, closing, bare] = match;
    const place = locate(at + whole.indexOf(attribute));
    at += whole.length;
    if (bare !== undefined) {
      if (/^[“”‘’]/.test(bare)) return undefined;
      const lack = /["']/.test(bare) ? "has no opening quote" : "is not in quotes";
      fail("malformed-xml", `The value of "${attribute}" in <${name}> ${lack}.`, place);
    }
    const isSound = closing !== "" && !value.includes("<") && AFTER_VALUE.test(text.charAt(at));
    if (!isSound && (closing === "" || OVERRUN.test(value)))
      fail(
        "malformed-xml",
        `The value of "${attribute}" in <${name}> has no closing quote.`,
        place,
        `End it with ${quote}.`,
      );
    if (!isSound) return undefined;
  }
  const end = matchAt(TAG_END, text, at)?.[1];
  if (end === "<" || end === "") fail("malformed-xml", `The tag <${name}> has no end.`, span, "Close it with > or />.");
  return end === undefined ? undefined : end === "/>";
}

function neverClosed({ name, span }: Tag, before: string): never {
  const hint = `Add </${name}>, or end the tag with /> if it holds nothing.`;
  return fail("malformed-xml", `<${name}> is still open at ${before}.`, span, hint);
}

function checkEndTag({ name, span }: Tag, open: readonly Tag[]): void {
  const innermost = open.at(-1);
  if (innermost?.name === name) return;
  if (innermost && open.some((each) => each.name === name))
    neverClosed(innermost, `the </${name}> on line ${span.line}`);
  if (!innermost) fail("malformed-xml", `</${name}> closes nothing: no element is open here.`, span, "Remove it.");
  const message = `</${name}> closes nothing: the open element is the <${innermost.name}> on line ${innermost.span.line}.`;
  const isMisspelt = closest(name, [innermost.name]) !== undefined;
  fail(
    "malformed-xml",
    message,
    span,
    isMisspelt ? `Did you mean </${innermost.name}>?` : `Remove it, or add its <${name}>.`,
  );
}

/** Throws for a missing quote or a tag that does not match, up to the line at which the parser has failed. */
export function refuseSlips(text: string, lastLine: number, locate: Locate): void {
  const open: Tag[] = [];
  for (const { 0: start, 1: slash, 2: name, index } of text.matchAll(MARKUP)) {
    const tag = { name, span: locate(index) };
    if (tag.span.line > lastLine) return;
    if (name === undefined) continue;
    const isEmpty = isEmptyTag(tag, text, index + start.length, locate);
    if (isEmpty === undefined) return;
    if (slash) checkEndTag(tag, open);
    if (slash) open.pop();
    else if (!isEmpty) open.push(tag);
  }
  const innermost = open.at(-1);
  if (innermost && locate(text.trimEnd().length).line <= lastLine && text.trimEnd().endsWith(">"))
    neverClosed(innermost, "the end of the file");
}
