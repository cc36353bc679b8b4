// Reads NSU items from corpus files and from transcripts.

import { captionLines } from "../authoring/transcripts/captions.ts";
import { isSkipped, opensDocument } from "../authoring/transcripts/json-lines.ts";
import { formatOf } from "../authoring/transcripts/read.ts";
import { RowOrder } from "../authoring/transcripts/row-order.ts";
import { speakerLines } from "../authoring/transcripts/speaker-lines.ts";
import type { Lines } from "../authoring/transcripts/transcript.ts";
import { fail, type Span } from "../base/diagnostic.ts";
import { parseJson, validated } from "../base/json.ts";
import { enforce } from "../base/limits.ts";
import { addTo } from "../base/lists.ts";
import { validate as validateDialogue } from "../generated/nsu-dialogue.js";
import { validate as validateItem } from "../generated/nsu-item.js";
import { validate as validateLabels } from "../generated/nsu-labels.js";
import { type CorpusItem, itemsOf, type LabelledItem } from "../understanding/nsu/item.ts";
import { fileLines } from "./lines.ts";
import { report } from "./terminal.ts";

export interface PlacedItem {
  readonly item: CorpusItem;
  readonly span: Span;
}

interface StoredDialogue {
  readonly id?: string | number;
  readonly utterances: readonly (readonly string[])[];
}

function* jsonItems(lines: Lines, file: string): Generator<PlacedItem> {
  let line = 0;
  for (const raw of lines) {
    const span = { file, line: ++line, column: 1 };
    const text = raw.trim();
    if (isSkipped(text)) continue;
    if (opensDocument(text))
      fail(
        "invalid-json",
        "This is not an NSU item.",
        span,
        "Write one whole item on each line, with no list around them.",
      );
    const data = parseJson<object>(text, () => true, "NSU item", span);
    if (!Object.hasOwn(Object(data), "utterances")) {
      yield { item: validated<CorpusItem>(data, validateItem, "NSU item", span), span };
      continue;
    }
    const { id = line, utterances } = validated<StoredDialogue>(data, validateDialogue, "dialogue", span);
    for (const item of itemsOf(utterances.map(([speaker, text], at) => ({ id: `${id}:${at}`, speaker, text })))) {
      yield { item, span };
    }
  }
}

function* spokenItems(
  turns: Iterable<{ speaker: string; text: string; line: number }>,
  file: string,
  group?: string,
): Generator<PlacedItem> {
  for (const { line, speaker, text, context } of itemsOf(turns)) {
    yield { item: { id: `${file}:${line}`, group, context, speaker, text }, span: { file, line, column: 1 } };
  }
}

async function tableItems(lines: Lines, file: string): Promise<PlacedItem[]> {
  const { tableRows } = await import("../authoring/transcripts/table-rows.ts");
  const dialogues = new Map<string, { speaker: string; text: string; line: number }[]>();
  const order = new RowOrder();
  const rows = [...tableRows(lines, file)];
  for (const row of rows) order.add(row);
  order.warnIfUnclear({ file, warn: (problem) => report([problem]) });
  for (const row of order.sorted(rows)) addTo(dialogues, row.dialogue, row);
  return [...dialogues].flatMap(([name, rows]) => [...spokenItems(rows, file, name || undefined)]);
}

function* withinLimits(items: Iterable<PlacedItem>): Generator<PlacedItem> {
  for (const placed of items) {
    enforce("utterance length", placed.item.text.length, "This utterance", placed.span);
    yield placed;
  }
}

/** The items of a JSON lines file, or one for each utterance of a transcript or table. `-` is the standard input. */
export async function readItems(path: string, encoding?: string): Promise<Iterable<PlacedItem>> {
  const lines = fileLines(path, encoding);
  const file = path === "-" ? "stdin" : path;
  switch (formatOf(file, lines)) {
    case "json-lines":
      return withinLimits(jsonItems(lines, file));
    case "table":
      return withinLimits(await tableItems(lines, file));
    case "text":
      return withinLimits(spokenItems(speakerLines(lines, { file, warn: (problem) => report([problem]) }), file));
    case "captions":
      return withinLimits(spokenItems(captionLines(lines, { file, warn: (problem) => report([problem]) }), file));
    case "interaction":
      return fail(
        "nsu-format",
        "The NSU commands do not read XML.",
        { file, line: 1, column: 1 },
        'Give JSON lines, a table, or "Name: words" lines.',
      );
  }
}

/** The items of a file whose labels are not needed, or none without a path. */
export async function readUnlabelled(path?: string, encoding?: string): Promise<CorpusItem[]> {
  return path === undefined ? [] : Array.from(await readItems(path, encoding), ({ item }) => item);
}

/** Dialogue from which to learn where question marks go. */
export async function readPunctuated(path?: string, encoding?: string): Promise<CorpusItem[]> {
  const items = await readUnlabelled(path, encoding);
  if (path !== undefined && !items.some(({ text, rising }) => rising || /[?？↗↑]/.test(text))) {
    fail("nsu-empty", `${path} has no question marks to learn from.`, undefined, "Give punctuated transcripts.");
  }
  return items;
}

export function labelled({ item, span }: PlacedItem): LabelledItem {
  if (item.label === undefined) fail("nsu-label", "This item has no label.", span, "`probdial nsu label` adds labels.");
  const { antecedent = 0, context } = validated<LabelledItem>(item, validateLabels, "labelled item", span);
  if (antecedent > context.length) {
    fail(
      "nsu-antecedent",
      `The antecedent lies ${antecedent} back, but the context has ${context.length}.`,
      span,
      "Write 0 for one before the context.",
    );
  }
  return item as LabelledItem;
}

/** The labelled items of each file. Each must have some. */
export async function readSamples(paths: readonly string[], encoding?: string): Promise<LabelledItem[][]> {
  const files: LabelledItem[][] = [];
  for (const path of paths) {
    files.push(Array.from(await readItems(path, encoding), labelled));
    if (files.at(-1)?.length === 0) fail("nsu-empty", `${path} has no items.`);
  }
  return files;
}

export async function readLabelled(paths: readonly string[], encoding?: string): Promise<LabelledItem[]> {
  return (await readSamples(paths, encoding)).flat();
}
