import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { fail, type Span } from "../../../base/diagnostic.ts";
import { validated } from "../../../base/json.ts";
import { validate } from "../../../generated/nsu-model.js";
import { LABELS, READINGS } from "../../labels.ts";
import { countOf } from "./cue-index.ts";
import { MARK_OUTPUTS } from "./question-marks.ts";
import type { Weights } from "./weights.ts";

const FORMAT = "probdial-nsu-model";
/** Version 2 adds `language`. A model of English is still written as version 1, which every release reads. */
const VERSION = 2;
export const FIRST_LANGUAGE = "en";

/** For text without capitals, punctuation or marks of pitch. */
export interface PlainModel {
  /** Scores an utterance for having lost a question mark. */
  readonly marks: Weights;
  readonly labels: Weights;
}

export interface NsuModel {
  /** A primary subtag. */
  readonly language: string;
  readonly credit: string;
  /** Added to the scores of the 15 classes when the antecedent is given. */
  readonly givenShift: readonly number[];
  /** Scores each label for each candidate antecedent. */
  readonly labels: Weights;
  readonly readings: Weights;
  /** Without it, `labels` serves for plain text too. */
  readonly plain?: PlainModel;
}

/** The rows are in base64. */
type StoredWeights = Omit<Weights, "rows"> & { readonly rows: string };

type StoredModel = Pick<NsuModel, "credit" | "givenShift"> & { readonly language?: string } & Record<
    "labels" | "readings",
    StoredWeights
  > & { readonly plain?: Record<keyof PlainModel, StoredWeights> };

/** The text of a model file, as schemas/nsu-model.schema.json describes it. */
export function writeModel({ language, ...model }: NsuModel): string {
  const encoded = (_: string, value: unknown) => (value instanceof Int8Array ? toBase64(new Uint8Array(value)) : value);
  const heading = language === FIRST_LANGUAGE ? { version: 1 } : { version: VERSION, language };
  return `${JSON.stringify({ format: FORMAT, ...heading, ...model }, encoded)}\n`;
}

function bytesOf(text: string): Int8Array | undefined {
  try {
    return new Int8Array(fromBase64(text));
  } catch {
    return undefined;
  }
}

function decodedModel(stored: StoredModel, span?: Span): NsuModel {
  const { language = FIRST_LANGUAGE, credit, givenShift, labels, readings, plain } = stored;
  const decoded = ({ cues, unit, rows: text }: StoredWeights, outputs: number): Weights => {
    const rows = bytesOf(text);
    if (rows?.length === outputs * countOf(cues)) return { cues, unit, rows };
    return fail("nsu-model", "The weights of this NSU model do not match its cues.", span, "Train it again.");
  };
  return {
    language,
    credit,
    givenShift,
    labels: decoded(labels, LABELS.length),
    readings: decoded(readings, READINGS.length),
    plain: plain && { marks: decoded(plain.marks, MARK_OUTPUTS), labels: decoded(plain.labels, LABELS.length) },
  };
}

/** Checks the parsed JSON of a model file. */
export function readModel(data: unknown, span?: Span): NsuModel {
  const { format, version } = Object(data);
  if (format !== FORMAT) fail("nsu-model", "This is not an NSU model.", span, "`probdial nsu train` writes one.");
  if (version > VERSION) fail("version", "A later version of probdial saved this NSU model.", span, "Upgrade.");
  return decodedModel(validated<StoredModel>(data, validate, "NSU model", span), span);
}

/** A model that ships is checked by the tests, and not at every start. */
export const readShippedModel = (text: string): NsuModel => decodedModel(JSON.parse(text));
