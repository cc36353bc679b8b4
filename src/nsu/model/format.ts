import { fail, type Span } from "../../base/diagnostic.ts";
import { validated } from "../../base/json.ts";
import { validate } from "../../generated/nsu-model.js";
import { LABELS, READINGS } from "../labels.ts";
import { MARK_OUTPUTS } from "./question-marks.ts";
import { countOf, type Weights } from "./weights.ts";

const FORMAT = "probdial-nsu-model";
const VERSION = 1;

/** For text without capitals, punctuation or marks of pitch. */
export interface PlainModel {
  /** Scores an utterance for having lost a question mark. */
  readonly marks: Weights;
  readonly labels: Weights;
}

export interface NsuModel {
  readonly credit: string;
  /** Added to the scores of the 15 classes when the antecedent is given. */
  readonly givenShift: readonly number[];
  /** Scores each label for each candidate antecedent. */
  readonly labels: Weights;
  readonly readings: Weights;
  /** Without it, `labels` serves for plain text too. */
  readonly plain?: PlainModel;
}

/** The text of a model file, as schemas/nsu-model.schema.json describes it. */
export function writeModel(model: NsuModel): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...model })}\n`;
}

function isWhole({ cues, rows }: Weights, outputs: number): boolean {
  return rows.length === outputs * countOf(cues);
}

/** Checks the parsed JSON of a model file. */
export function readModel(data: unknown, span?: Span): NsuModel {
  const { format, version } = Object(data);
  if (format !== FORMAT) fail("nsu-model", "This is not an NSU model.", span, "`probdial nsu train` writes one.");
  if (version > VERSION) fail("version", "A later version of probdial saved this NSU model.", span, "Upgrade.");
  const { credit, givenShift, labels, readings, plain } = validated<NsuModel>(data, validate, "NSU model", span);
  const plainIsWhole = !plain || (isWhole(plain.marks, MARK_OUTPUTS) && isWhole(plain.labels, LABELS.length));
  if (!plainIsWhole || !isWhole(labels, LABELS.length) || !isWhole(readings, READINGS.length)) {
    fail("nsu-model", "The weights of this NSU model do not match its cues.", span, "Train it again.");
  }
  return { credit, givenShift, labels, readings, plain };
}
