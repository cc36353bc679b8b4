// The figures of a whole model: detection, antecedent, class, reading and calibration.

import { mean, range } from "../../../base/numeric.ts";
import { CLASSES } from "../../labels.ts";
import type { LabelledItem } from "../item.ts";
import type { Classification, NsuClassifier } from "../model/classifier.ts";
import { accuracyOf, confusion, detectionScore, naturalF1, type Outcome, scoresOf } from "./scores.ts";

export interface Trial {
  readonly item: LabelledItem;
  /** With nothing given. */
  readonly open: Classification;
  /** With the antecedent given, for an NSU that has one in its context. */
  readonly given?: Classification;
}

export function trialsOf(classifier: NsuClassifier, items: readonly LabelledItem[]): Trial[] {
  return items.map((item) => ({
    item,
    open: classifier.classify(item),
    given: item.antecedent && item.label !== "NoNsu" ? classifier.classifyGiven(item, item.antecedent) : undefined,
  }));
}

function givenOutcomes(trials: readonly Trial[]): Outcome[] {
  return trials.flatMap(({ item, given }) => (given ? [{ truth: item.label, guess: given.label }] : []));
}

/** A figure that no item bears on is NaN. */
export function pipelineFigures(trials: readonly Trial[]): Record<string, number> {
  const open = trials.map(({ item, open }) => ({ truth: item.label, guess: open.label }));
  const anchored = trials.filter(({ given }) => given);
  return {
    weightedF1: naturalF1(givenOutcomes(trials.filter(({ item }) => !item.unsure))),
    weightedF1All: naturalF1(givenOutcomes(trials)),
    macroF1: scoresOf(confusion(givenOutcomes(trials), CLASSES), CLASSES).macroF1,
    detectionF1: detectionScore(open)?.f1 ?? Number.NaN,
    endToEnd: accuracyOf(open),
    logLoss: mean(trials.map(({ item, open }) => -Math.log(Math.max(open.probabilities[item.label], 1e-6)))),
    antecedent: mean(anchored.map(({ item, open }) => Number(open.antecedent === item.antecedent))),
    sluiceReading: mean(
      anchored.filter(({ item }) => item.reading).map(({ item, given }) => Number(given?.reading === item.reading)),
    ),
  };
}

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly items: number;
  /** The mean probability of the chosen label. */
  readonly confidence: number;
  readonly accuracy: number;
}

/** The items by the probability of their chosen label, in tenths. Calibrated, a band is as accurate as it is confident. */
export function reliability(trials: readonly Trial[]): Band[] {
  const confidenceOf = ({ open }: Trial) => open.probabilities[open.label];
  return range(10)
    .map((tenth) => {
      const band = trials.filter((trial) => Math.min(9, Math.floor(confidenceOf(trial) * 10)) === tenth);
      const accuracy = mean(band.map(({ item, open }) => Number(item.label === open.label)));
      return {
        from: tenth / 10,
        to: (tenth + 1) / 10,
        items: band.length,
        confidence: mean(band.map(confidenceOf)),
        accuracy,
      };
    })
    .filter(({ items }) => items > 0);
}
