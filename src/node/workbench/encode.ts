import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { fail, spanAfter } from "../../base/diagnostic.ts";

type Encode = (text: string) => Uint8Array;

const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']*)["']/;
const MULTI_BYTE = ["big5", "euc-jp", "euc-kr", "gb18030", "gbk", "iso-2022-jp", "shift_jis"];

function ascii(text: string): Uint8Array {
  if (/\P{ASCII}/u.test(text)) throw new TypeError("Not ASCII");
  return utf8fromString(text);
}

/** Readers take several labels to mean a Windows superset. A writer must keep to the set that is named. */
function encoderOf(encoding: string, label: string): Encode {
  if (encoding === "utf-8") return utf8fromString;
  if (encoding.startsWith("utf-16"))
    return (text) => utf16fromString(text, encoding === "utf-16be" ? "uint8-be" : "uint8-le") as Uint8Array;
  if (MULTI_BYTE.includes(encoding)) return createMultibyteEncoder(encoding);
  if (/ascii|ansi/i.test(label)) return ascii;
  const named = { "windows-1252": "iso-8859-1", "windows-1254": "iso-8859-9", "windows-874": "iso-8859-11" }[encoding];
  return createSinglebyteEncoder(named && !/125\d|874/.test(label) ? named : encoding);
}

function holds(encode: Encode, text: string): boolean {
  try {
    encode(text);
    return true;
  } catch {
    return false;
  }
}

function refuse(text: string, encode: Encode, label: string, file: string): never {
  const character = [...new Set(text)].find((each) => !holds(encode, each)) ?? "";
  const span = spanAfter(text.slice(0, text.indexOf(character)), file);
  const hint = `Write it as &#${character.codePointAt(0)}; or declare encoding="UTF-8".`;
  return fail("encoding", `The file's encoding, ${label}, has no "${character}".`, span, hint);
}

/** `text` in the encoding that it declares, and otherwise as `old` was stored: its byte order and its mark. */
export function encodeXml(text: string, old: Uint8Array, file: string): Uint8Array {
  const was = getEncoding(old, { defaultEncoding: "utf-8" }).toLowerCase();
  const label = DECLARATION.exec(text)?.[1] ?? getBOMEncoding(old) ?? "UTF-8";
  const encoding = /^utf-16$/i.test(label) && was === "utf-16be" ? was : normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    fail("encoding", `"${label}" is not a known encoding.`, { file, line: 1, column: 1 }, 'Declare encoding="UTF-8".');
  }
  const isMarked = was === encoding ? getBOMEncoding(old) !== null : encoding.startsWith("utf-16");
  const encode = encoderOf(encoding, label);
  return holds(encode, text) ? encode(isMarked ? `\uFEFF${text}` : text) : refuse(text, encode, label, file);
}
