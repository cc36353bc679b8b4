// The module `probdial:understanding`. It gives the rules all readings of an utterance, joint with hypothesis and class.
import { atom, booleanValue, membersOf, NONE, numberValue, setValue, type Value } from "../../../base/value.ts";
import type { Module, ModuleContext } from "../../../engine/dialogue/module.ts";
import type { Outcomes } from "../../../engine/network/variable.ts";
import { classesOf } from "../../../understanding/readings/classes.ts";
import type { Context, Hypothesis, Reading } from "../../../understanding/readings/reading.ts";
import { likeliest, own, setSurely } from "../state.ts";
import { contextOf } from "./context.ts";
import type { Listener } from "./listener.ts";
import { ATTEMPTS, HISTORY, remember, rememberAttempt } from "./memory.ts";
import { migrate } from "./migration.ts";
import { checked, contextLikelihoods } from "./readings.ts";
import { cuesValue, promptValue, readingValue } from "./terms.ts";

/** Hypotheses beyond this count as not understood, which bounds the cost of a long N-best list. */
const MOST_HYPOTHESES = 24;
const NOTHING = setValue([]);
const TRUE = booleanValue(true);
const NO_NSU = atom("NoNsu");
/** The values of `JOINT_VARIABLES` when `u_u` is none of the hypotheses that were read. */
const notHeard = (sense: Value): Value[] => [NOTHING, NOTHING, atom("unheard()"), sense, NONE];
const JOINT_VARIABLES = ["reading", own("cues"), "words", own("sense"), "nsu_u"];

/** The values of `JOINT_VARIABLES` that go with one hypothesis. */
function outcomesOf(
  listener: Listener,
  heard: Hypothesis,
  readings: readonly Reading[],
  sense: Value,
  context: Context,
): Outcomes<readonly Value[]> {
  const cues = listener.vocabulary.language.cues?.(heard.text) ?? {};
  const { words, mentions } = listener.mark(heard.text, context);
  const cued = cuesValue(cues, mentions);
  return readings.flatMap(({ moves, before, probability }) => {
    const reading = readingValue({ moves, before });
    if (!heard.classes) return [[[reading, cued, words, sense, NO_NSU], probability] as const];
    const classes = classesOf(moves, heard.classes, cues, context);
    return classes.map(([label, share]) => [[reading, cued, words, sense, atom(label)], probability * share] as const);
  });
}

function setReadings(
  module: ModuleContext,
  listener: Listener,
  context: Context,
  hypotheses: readonly Hypothesis[],
  given: readonly (readonly Reading[])[],
): void {
  const readings = hypotheses.map((_, i) => checked(given[i] ?? [], context, listener.vocabulary));
  const senses = contextLikelihoods(hypotheses, readings, context);
  const outcomes = new Map(
    hypotheses.map((heard, i) => [
      heard.text,
      outcomesOf(listener, heard, readings[i], senses ? numberValue(senses[i]) : NONE, context),
    ]),
  );
  const unheard: Outcomes<readonly Value[]> = [[notHeard(senses ? numberValue(1) : NONE), 1]];
  // A host may give the class along with the words.
  const names = module.updated.includes("nsu_u") ? JOINT_VARIABLES.slice(0, -1) : JOINT_VARIABLES;
  module.setTogether(names, ["u_u"], ([said]) => (said !== NONE && outcomes.get(said.text)) || unheard);
  setSurely(module, "user^t", TRUE);
  if (hypotheses.length === 0) return;
  remember(module, "u", atom(hypotheses[0].text));
  rememberAttempt(module, context, hypotheses, readings[0][0].moves);
  if (module.explain)
    module.note({
      readings: hypotheses.map(({ text, probability }, i) => ({ text, probability, readings: readings[i] })),
    });
}

function readUserTurn(module: ModuleContext, listener: Listener): void | Promise<void> {
  const context = contextOf(module, listener.vocabulary);
  const hypotheses = module
    .marginal("u_u")
    .slice(0, MOST_HYPOTHESES)
    .map(({ value: text, probability }) => ({ text, probability, classes: listener.classify(text, "u", context) }));
  // With no task to read values for, a class that the host gives says all that there is to know.
  const isRead = hypotheses.length > 0 && (listener.vocabulary.tasks.size > 0 || !module.updated.includes("nsu_u"));
  const readings = isRead ? listener.understander.understand(hypotheses, context) : [];
  if (Array.isArray(readings)) return setReadings(module, listener, context, hypotheses, readings);
  return readings.then((given) => setReadings(module, listener, context, hypotheses, given));
}

function readRecordedSystemTurn(module: ModuleContext, listener: Listener, { text }: Value): void {
  const context = contextOf(module, listener.vocabulary);
  const asks = module.updated.includes("asks^t") ? membersOf(likeliest(module, "asks^t")) : undefined;
  const prompt = listener.readPrompt(
    text,
    context,
    asks?.map((name) => name.text),
  );
  const [[top] = ["NoNsu"]] = Object.entries(listener.classify(text, "m", context) ?? {}).sort((a, b) => b[1] - a[1]);
  setSurely(module, "reading", promptValue(prompt));
  setSurely(module, "words", listener.mark(text, context).words);
  setSurely(module, "nsu_m", atom(top));
  setSurely(module, "system^t", TRUE);
}

export function understandingModule(listener: Listener): Module {
  return {
    name: "probdial:understanding",
    triggers: ["u_u", "u_m"],
    updates: [...JOINT_VARIABLES, "nsu_m", "user^t", "system^t", HISTORY, ATTEMPTS],
    update(module) {
      if (module.updated.includes("u_u")) return readUserTurn(module, listener);
      const said = likeliest(module, "u_m");
      if (said !== NONE && module.updated.includes("recorded^t")) readRecordedSystemTurn(module, listener, said);
      remember(module, "m", said);
    },
    migrate: (context) => migrate(context, listener.vocabulary),
  };
}
