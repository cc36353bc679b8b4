// The class of an utterance, given one reading of it. The two must agree: what is read as no yes is no AffAns.
import type { Label } from "../labels.ts";
import type { Cues } from "./cues.ts";
import type { Context, Move } from "./reading.ts";

/** So that a class which alone fits is taken, however sure the classifier is of another. */
const FLOOR = 1e-4;
/** A rarer class would only multiply the state. */
const LEAST_SHARE = 0.04;
const VALUED: readonly Move["type"][] = ["answer", "refuse", "either", "unusable", "change", "pick", "start"];
const SUPPLYING: readonly Label[] = ["ShortAns", "HelpReject", "BareModPh", "Conj", "Filler", "NoNsu"];

function isPolarQuestion(question: string, { task, asked }: Context): boolean {
  return asked.includes(question) && task?.questions.find(({ id }) => id === question)?.kind === "yes-no";
}

function polarityOf(move: Move, context: Context): string | undefined {
  if (move.type === "yes" || move.type === "no") return move.type;
  return move.type === "answer" && isPolarQuestion(move.question, context) ? move.value : undefined;
}

function awaitsYesOrNo(context: Context): boolean {
  const { stage, asked } = context;
  return stage !== "question" || asked.length === 0 || asked.some((question) => isPolarQuestion(question, context));
}

/** For words that give no value and take no side, where only the cues and the classifier can say what they do. */
function unreadClasses(cues: Cues, context: Context): readonly Label[] {
  const isStatement = context.stage === "statement";
  if (cues.isTag && cues.isAsking) return ["CheckQu"];
  if (cues.wh?.isListed) return ["Sluice"];
  if (cues.isIncredulous) return ["CE"];
  if (cues.attitude?.isListed && isStatement) return ["FactMod"];
  const classes: Label[] = ["NoNsu"];
  if (cues.wh) classes.push("Sluice");
  if (cues.isAsking) return [...classes, "CE", "CheckQu"];
  if (awaitsYesOrNo(context)) classes.push("PropMod");
  return isStatement ? [...classes, "Ack", "RepAck", "FactMod"] : [...classes, "ShortAns", "Filler"];
}

function fittingClasses(moves: readonly Move[], cues: Cues, context: Context): readonly Label[] {
  const isStatement = context.stage === "statement";
  const polarity = moves.map((move) => polarityOf(move, context)).find(Boolean);
  const values = moves.filter((move) => VALUED.includes(move.type) && !polarityOf(move, context));
  const isEcho = (move: Move) =>
    move.type === "answer" &&
    context.shown.some(({ question, value }) => question === move.question && value === move.value);
  if (values.length === 0 && cues.modal?.isListed && awaitsYesOrNo(context) && context.stage !== "opening") {
    const implied = { certainly: "yes", never: "no" }[cues.modal.value as string];
    if (implied === undefined || implied === polarity) return ["PropMod"];
  }
  if (polarity && isStatement && cues.attitude?.isListed) return ["FactMod"];
  if (polarity === "yes" && cues.isTag && cues.isAsking) return ["CheckQu"];
  if (polarity === "yes") return isStatement ? ["Ack", "RepAck", "NoNsu"] : ["AffAns", "RepAffAns", "NoNsu"];
  if (polarity === "no") return values.length > 0 ? ["HelpReject", "NoNsu"] : ["Reject", "NoNsu"];
  if (values.length > 0 && values.every(isEcho)) return isStatement ? ["RepAck"] : ["RepAffAns"];
  if (values.length > 0) return SUPPLYING;
  if (moves.some((move) => move.type === "ask" && move.value !== undefined)) return ["CE"];
  return unreadClasses(cues, context);
}

/** The classifier's distribution, narrowed to the classes that fit the reading. */
export function classesOf(
  moves: readonly Move[],
  probabilities: Readonly<Record<string, number>>,
  cues: Cues,
  context: Context,
): [Label, number][] {
  const weighed = fittingClasses(moves, cues, context).map((label): [Label, number] => [
    label,
    probabilities[label] + FLOOR,
  ]);
  const total = (list: readonly [Label, number][]) => list.reduce((sum, [, weight]) => sum + weight, 0);
  const least = LEAST_SHARE * total(weighed);
  const kept = weighed.filter(([, weight]) => weight >= least);
  const mass = total(kept);
  return kept.map(([label, weight]) => [label, weight / mass]);
}
