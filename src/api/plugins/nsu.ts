// The module `probdial:nsu`: the class of each hypothesis, given the utterances before it.
import { NONE, numberValue, termValue, textValue, type Value } from "../../base/value.ts";
import type { Module, ModuleContext } from "../../engine/dialogue/module.ts";
import {
  LABELS,
  loadNsuClassifier,
  type NsuClassifier,
  type Utterance,
  WINDOW,
} from "../../understanding/nsu/index.ts";

/** The variable that holds the utterances to look back on, so that undo and snapshots cover them. */
const HISTORY = "utterances";
/**
 * Always left to NoNsu, whose rules go by the words alone. Without it, pruning would drop the only class that
 * resolves whenever the classifier is sure and wrong.
 */
const DOUBT = 0.02;
const CLASSES = LABELS.map((label) => [label, termValue(label)] as const);

function historyOf(context: ModuleContext): Utterance[] {
  const held = context.best(HISTORY);
  return held ? JSON.parse(held).said : [];
}

export function nsuModule(classifier: NsuClassifier): Module {
  function classes(context: Utterance[], speaker: string, said: Value, topOnly: boolean): [Value, number][] {
    if (said === NONE) return [[NONE, 1]];
    const { label: top, probabilities } = classifier.classify({ context, speaker, text: said.text });
    if (topOnly) return [[termValue(top), 1]];
    return CLASSES.map(([label, value]) => [
      value,
      (1 - DOUBT) * probabilities[label] + (label === "NoNsu" ? DOUBT : 0),
    ]);
  }

  return {
    name: "probdial:nsu",
    triggers: ["u_u", "u_m"],
    updates: ["nsu_u", "nsu_m", "heard", HISTORY],
    update(context) {
      const speaker = context.updated.includes("u_u") ? "u" : "m";
      const variable = `u_${speaker}`;
      const history = historyOf(context);
      if (speaker === "u" || !context.updated.includes("generated^t")) {
        const topOnly = context.settings.get("nsu-classes") === "top";
        context.setGiven(`nsu_${speaker}`, [variable], ([said]) => classes(history, speaker, said, topOnly));
      }
      const hypotheses = context.marginal(variable);
      // Rules see one hypothesis at a time, and cannot add them up.
      const heard = hypotheses.reduce((sum, { probability }) => sum + probability, 0);
      if (speaker === "u") context.setGiven("heard", [], () => [[numberValue(heard), 1]]);
      // Only the likeliest hypothesis is remembered, or each class would depend on four uncertain turns.
      const [likeliest] = hypotheses;
      if (!likeliest) return;
      const said = [...history.slice(1 - WINDOW), { speaker, text: likeliest.value }];
      context.setGiven(HISTORY, [], () => [[textValue(JSON.stringify({ said })), 1]]);
    },
  };
}

export async function shippedNsuModule(): Promise<Module> {
  return nsuModule(await loadNsuClassifier());
}
