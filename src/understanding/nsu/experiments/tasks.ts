import { CLASSES, READINGS } from "../../labels.ts";
import type { CorpusItem, LabelledItem } from "../item.ts";
import type { Classification, NsuClassifier } from "../model/classifier.ts";

/** A decision that learners can be compared on. */
export interface Task {
  readonly name: string;
  readonly classes: readonly string[];
  /** The name of the feature set that suits it. */
  readonly features: string;
  /** The right answer, or nothing for an item that the task does not cover. */
  truthOf(item: LabelledItem): string | undefined;
  /** How far back the utterance lies that the features compare the item with. */
  distanceOf(item: CorpusItem): number;
  /** A whole model's distribution over `classes`. */
  ask(classifier: NsuClassifier, item: CorpusItem): number[];
}

const givenDistance = ({ antecedent }: CorpusItem): number => antecedent || 1;

/** A candidate for labelling may open its dialogue, and so have no antecedent to give. */
function classifyGiven(classifier: NsuClassifier, item: CorpusItem): Classification {
  return item.context.length > 0 ? classifier.classifyGiven(item, givenDistance(item)) : classifier.classify(item);
}

export const CLASS_TASK: Task = {
  name: "class",
  classes: CLASSES,
  features: "extended",
  truthOf: ({ label, antecedent }) => (antecedent && label !== "NoNsu" ? label : undefined),
  distanceOf: givenDistance,
  ask(classifier, item) {
    const { probabilities } = classifyGiven(classifier, item);
    return CLASSES.map((name) => probabilities[name]);
  },
};

const READING_TASK: Task = {
  name: "reading",
  classes: READINGS,
  features: "sluice",
  truthOf: ({ reading, antecedent }) => (antecedent ? reading : undefined),
  distanceOf: givenDistance,
  ask(classifier, item) {
    const { readings } = classifyGiven(classifier, item);
    return READINGS.map((name) => readings[name]);
  },
};

const DETECTION_TASK: Task = {
  name: "detection",
  classes: ["Nsu", "NoNsu"],
  features: "extended",
  truthOf: ({ label }) => (label === "NoNsu" ? label : "Nsu"),
  // Only an NSU has an antecedent, so using it would give the answer away.
  distanceOf: () => 1,
  ask(classifier, item) {
    const { NoNsu } = classifier.classify(item).probabilities;
    return [1 - NoNsu, NoNsu];
  },
};

export const TASKS: ReadonlyMap<string, Task> = new Map(
  [CLASS_TASK, READING_TASK, DETECTION_TASK].map((task) => [task.name, task]),
);

/** The task without some of its classes, as in the paper's run without Ack and CheckQu. */
export function withoutClasses(task: Task, names: readonly string[]): Task {
  const isKept = (name?: string) => name !== undefined && !names.includes(name);
  return {
    ...task,
    classes: task.classes.filter(isKept),
    truthOf: (item) => (isKept(task.truthOf(item)) ? task.truthOf(item) : undefined),
    ask: (classifier, item) => task.ask(classifier, item).filter((_, at) => isKept(task.classes[at])),
  };
}
