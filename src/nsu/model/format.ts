import { fail, type Span } from "../../base/diagnostic.ts";
import { validated } from "../../base/json.ts";
import { validate } from "../../generated/nsu-model.js";
import { LABELS, READINGS } from "../labels.ts";
import type { Network } from "./network.ts";

const FORMAT = "probdial-nsu-model";
const VERSION = 1;

export interface NsuModel {
  readonly credit: string;
  /** Scores each label for each candidate antecedent. */
  readonly labels: Network;
  readonly readings: Network;
  /** Added to the scores of the 15 classes when the antecedent is given. */
  readonly givenShift: readonly number[];
}

type StoredNetwork = Omit<Network, "rows" | "outputs"> & { readonly rows: string };
type StoredModel = Omit<NsuModel, "labels" | "readings"> & Record<"labels" | "readings", StoredNetwork>;

function store({ cues, hidden, scale, top, rows }: Network): StoredNetwork {
  return { cues, hidden, scale, top, rows: btoa(Array.from(rows, (byte) => String.fromCharCode(byte & 255)).join("")) };
}

/** The text of a model file, as schemas/nsu-model.schema.json describes it. */
export function writeModel({ credit, labels, readings, givenShift }: NsuModel): string {
  const stored = {
    format: FORMAT,
    version: VERSION,
    credit,
    givenShift,
    labels: store(labels),
    readings: store(readings),
  };
  return `${JSON.stringify(stored)}\n`;
}

function restore(stored: StoredNetwork, outputs: number, span?: Span): Network {
  const damaged = () => fail("nsu-model", "The weights of this NSU model are damaged.", span, "Train it again.");
  let bytes = "";
  try {
    bytes = atob(stored.rows);
  } catch {
    damaged();
  }
  const count = Object.values(stored.cues).reduce((total, values) => total + values.length, 0);
  if (bytes.length !== count * (stored.hidden + outputs) || stored.top.length !== stored.hidden * outputs) damaged();
  const rows = new Int8Array(bytes.length);
  for (let at = 0; at < rows.length; at++) rows[at] = bytes.charCodeAt(at);
  return { ...stored, outputs, rows };
}

/** Checks the parsed JSON of a model file. */
export function readModel(data: unknown, span?: Span): NsuModel {
  const { format, version } = Object(data);
  if (format !== FORMAT) fail("nsu-model", "This is not an NSU model.", span, "`probdial nsu train` writes one.");
  if (version > VERSION) {
    fail(
      "nsu-model",
      `This NSU model has version ${version}, and this probdial reads up to ${VERSION}.`,
      span,
      "Update probdial.",
    );
  }
  const { credit, givenShift, labels, readings } = validated<StoredModel>(data, validate, "NSU model", span);
  return {
    credit,
    givenShift,
    labels: restore(labels, LABELS.length, span),
    readings: restore(readings, READINGS.length, span),
  };
}
