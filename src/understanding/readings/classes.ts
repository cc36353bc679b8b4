// The class of an utterance, given one reading of it. The two must agree: what is read as a no is no AffAns.
import { sum } from "../../base/sum.ts";
import type { Label } from "../labels.ts";
import type { Cues } from "./cues.ts";
import type { Context, Move } from "./reading.ts";

/** Added to each fitting class, so that one is left even if the classifier gives them all 0. */
const FLOOR = 1e-4;
/** Classes with a smaller share are dropped, since each one adds worlds to the state. */
const LEAST_SHARE = 0.04;
/** The guessed share of the `LITERAL` classes that moves to the idiom's class, in a short unread reply. */
const IDIOM_SHARE = 0.7;
const LITERAL: readonly Label[] = ["NoNsu", "ShortAns", "Filler"];
const ACKS: readonly Label[] = ["Ack", "RepAck"];
const AFFIRMATIONS: readonly Label[] = ["AffAns", "RepAffAns"];
const VALUED: readonly Move["type"][] = ["answer", "refuse", "either", "unusable", "change", "pick", "start"];
const SUPPLYING: readonly Label[] = ["ShortAns", "HelpReject", "BareModPh", "Conj", "Filler", "NoNsu"];

/** Classes that differ only in their antecedent. One that does not fit gives its mass to one that does. */
const EQUIVALENTS: Partial<Record<Label, readonly Label[]>> = {
  Ack: ["AffAns"],
  AffAns: ["Ack", "FactMod"],
  RepAck: ["RepAffAns", "ShortAns"],
  RepAffAns: ["RepAck"],
  Reject: ["HelpReject"],
  CE: ["CheckQu"],
  CheckQu: ["CE"],
};

function isPolarQuestion(question: string, { task, asked }: Context): boolean {
  return asked.includes(question) && task?.questions.find(({ id }) => id === question)?.kind === "yes-no";
}

function polarityOf(move: Move, context: Context): string | undefined {
  if (move.type === "yes" || move.type === "no") return move.type;
  return move.type === "answer" && isPolarQuestion(move.question, context) ? move.value : undefined;
}

function awaitsYesOrNo(context: Context): boolean {
  const { stage, asked } = context;
  if (stage !== "question") return stage !== "opening";
  return asked.length === 0 || asked.some((question) => isPolarQuestion(question, context));
}

/** The class of words that give no value, where the language's lists settle it. */
function listedClass(cues: Cues, polarity: string | undefined, context: Context): Label | undefined {
  const implied = { certainly: "yes", never: "no" }[cues.modal?.value as string];
  if (cues.modal?.isListed && awaitsYesOrNo(context) && (!implied || !polarity || implied === polarity))
    return "PropMod";
  if (cues.attitude?.isListed && context.stage === "statement") return "FactMod";
  if (cues.isTag && cues.isAsking && polarity !== "no") return "CheckQu";
  if (cues.wh?.isListed) return "Sluice";
  return cues.isIncredulous ? "CE" : undefined;
}

/** A speaker checks their own words, and queries another's. */
const queryOf = ({ history }: Context): Label => (history.at(-1)?.speaker === "u" ? "CheckQu" : "CE");

/** These moves are also what a model makes of words that it does not know. */
const isUnread = (moves: readonly Move[]): boolean =>
  moves.every((move) => move.type === "other" || move.type === "doubt" || ("what" in move && move.what === "greet"));

/** For words that give no value and take no side, where only the cues and the classifier can say what they do. */
function unreadClasses(moves: readonly Move[], cues: Cues, context: Context): readonly Label[] {
  const classes: Label[] = cues.wh ? ["NoNsu", "Sluice"] : ["NoNsu"];
  if (cues.isAsking) return [...classes, queryOf(context)];
  if (context.stage === "statement") return [...classes, "FactMod", ...(cues.attitude ? [] : ACKS)];
  classes.push("ShortAns", "Filler");
  if (!awaitsYesOrNo(context)) return classes;
  if (cues.isHedged || !isUnread(moves)) return [...classes, "PropMod"];
  return [...classes, "PropMod", "Reject", ...(cues.isNegated ? [] : AFFIRMATIONS)];
}

/** The class that the reply has if it is an idiom. It is never a yes, which needs firmer evidence. */
function idiomClass(cues: Cues, context: Context): Label | undefined {
  if (cues.isAsking) return cues.wh || cues.isAbout ? undefined : queryOf(context);
  if (context.stage === "statement") return cues.attitude ? "FactMod" : "Ack";
  if (!awaitsYesOrNo(context)) return undefined;
  if (cues.isHedged) return "PropMod";
  return cues.isNegated ? "Reject" : undefined;
}

function fittingClasses(moves: readonly Move[], cues: Cues, context: Context): readonly Label[] {
  const isStatement = context.stage === "statement";
  const polarity = moves.map((move) => polarityOf(move, context)).find(Boolean);
  const values = moves.filter((move) => VALUED.includes(move.type) && !polarityOf(move, context));
  const listed = values.length === 0 && listedClass(cues, polarity, context);
  if (listed) return [listed];
  const isEcho = (move: Move) =>
    move.type === "answer" &&
    context.shown.some(({ question, value }) => question === move.question && value === move.value);
  const echoes = values.length > 0 && values.every(isEcho);
  if (polarity === "no") return values.length > 0 ? ["HelpReject", "NoNsu"] : ["Reject", "NoNsu"];
  // "In the garden?" neither agrees nor answers, when the system has just said where.
  const isQueried = isStatement || context.stage === "check" || (queryOf(context) === "CheckQu" && values.length === 0);
  const givesNothing = echoes || (values.length > 0 && values.every(({ type }) => type === "unusable"));
  if (cues.isEchoing && context.stage === "read-back" && givesNothing) return ["CE"];
  if (cues.isEchoing && isQueried && (values.length > 0 || polarity)) return [queryOf(context)];
  if (polarity === "yes" && isStatement) return cues.attitude ? ["FactMod", "Ack"] : [...ACKS, "NoNsu"];
  if (polarity === "yes") return [...AFFIRMATIONS, "NoNsu"];
  if (echoes) return cues.isShort ? [isStatement ? "RepAck" : "RepAffAns"] : ["NoNsu"];
  if (values.length > 0) return SUPPLYING;
  if (moves.some((move) => move.type === "ask" && move.value !== undefined)) return ["CE"];
  return unreadClasses(moves, cues, context);
}

/** The classifier's distribution, narrowed to the classes that fit the reading. */
export function classesOf(
  moves: readonly Move[],
  probabilities: Readonly<Record<string, number>>,
  cues: Cues,
  context: Context,
): [Label, number][] {
  const fitting = fittingClasses(moves, cues, context);
  const idiom = cues.isShort && fitting.length > 1 && isUnread(moves) ? idiomClass(cues, context) : undefined;
  const moved = idiom
    ? IDIOM_SHARE * sum(LITERAL.filter((each) => fitting.includes(each)).map((each) => probabilities[each]))
    : 0;
  const weighed = fitting.map((label): [Label, number] => {
    const alike = [label, ...(EQUIVALENTS[label] ?? []).filter((twin) => !fitting.includes(twin))];
    const weight = FLOOR + sum(alike.map((each) => probabilities[each]));
    if (label === idiom) return [label, weight + moved];
    return [label, idiom && LITERAL.includes(label) ? (1 - IDIOM_SHARE) * weight : weight];
  });
  const total = (list: readonly [Label, number][]) => sum(list.map(([, weight]) => weight));
  const least = LEAST_SHARE * total(weighed);
  const kept = weighed.filter(([, weight]) => weight >= least);
  const mass = total(kept);
  return kept.map(([label, weight]) => [label, weight / mass]);
}
