import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { fail } from "./diagnostic.ts";

const TEXT_HINT = "Save it as UTF-8, or name its encoding with --encoding.";
const XML_HINT = 'Save it as UTF-8, or declare its encoding: <?xml version="1.0" encoding="windows-1252"?>.';
const BLANKS = [0x09, 0x0a, 0x0d, 0x20];

function* pieces(blocks: Iterable<Uint8Array>, encoding: string, fatal: boolean): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const block of blocks) {
    decoder ??= new TextDecoder(getBOMEncoding(block) ?? encoding, { fatal });
    yield decoder.decode(block, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Reads the bytes again, leniently, to find the place of the first that is wrong. */
function refuse(blocks: Iterable<Uint8Array>, encoding: string, file: string, hint: string): never {
  let [line, column] = [1, 1];
  let problem = `is not valid ${encoding.toUpperCase()} text`;
  for (const piece of pieces(blocks, encoding, false)) {
    const at = piece.search(/[\uFFFD\0]/);
    const lines = (at < 0 ? piece : piece.slice(0, at)).split("\n");
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + lines[lines.length - 1].length;
    if (piece[at] === "\0") problem = "has a NUL byte, so it is binary, damaged, or UTF-16 with no byte order mark";
    if (at >= 0) break;
  }
  return fail("encoding", `The file ${problem}.`, { file, line, column }, hint);
}

/** The text of `blocks`, piece by piece. A byte order mark wins over `encoding`. */
export function* decode(
  blocks: Iterable<Uint8Array>,
  encoding: string,
  file: string,
  hint = TEXT_HINT,
): Generator<string> {
  try {
    for (const piece of pieces(blocks, encoding, true)) {
      // NUL is what UTF-16 without a byte order mark turns into.
      if (piece.includes("\0")) refuse(blocks, encoding, file, hint);
      yield piece;
    }
  } catch (cause) {
    if (cause instanceof RangeError)
      fail("encoding", `"${encoding}" is not a known encoding.`, undefined, "Try windows-1252.");
    if (cause instanceof TypeError) refuse(blocks, encoding, file, hint);
    throw cause;
  }
}

/** In the encoding that the XML declares, or else in `fallback`. */
export function decodeXml(bytes: Uint8Array, file: string, fallback = "utf-8"): string {
  // The sniffer looks for a declaration only at the very start.
  const start = Math.max(
    0,
    bytes.findIndex((byte) => !BLANKS.includes(byte)),
  );
  return [...decode([bytes], getEncoding(bytes.subarray(start), { defaultEncoding: fallback }), file, XML_HINT)].join(
    "",
  );
}
