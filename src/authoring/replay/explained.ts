import type { Style } from "../../base/style.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { Explainer, formatWhy, formatWhyNot, type Why, type WhyNot } from "../explain/index.ts";
import { INDENT } from "./state-table.ts";

/** What to explain after each turn. */
export interface Questions {
  /** What the system said, or else the turn's last update. */
  readonly explain?: boolean;
  /** Variables, each in the turns that update it. */
  readonly why?: readonly string[];
  /** Also print the steps of the library. */
  readonly all?: boolean;
  /** A rule. */
  readonly whyNot?: string;
}

export interface Answers {
  readonly why: readonly Why[];
  readonly whyNot: readonly WhyNot[];
}

/** Returns the function that answers the questions about the dialogue's latest turn. */
export function answering(domain: Domain, dialogue: Dialogue, { explain, why = [], whyNot }: Questions): () => Answers {
  const explainer = new Explainer(domain, dialogue);
  return () => {
    const outcome = explain ? explainer.whyTurn() : undefined;
    const updated = why.filter((name) => dialogue.last.trace?.some((round) => round.updated.has(name)));
    return {
      why: [...(outcome ? [outcome] : []), ...updated.map((name) => explainer.why(name))],
      whyNot: whyNot === undefined ? [] : explainer.whyNot(whyNot),
    };
  };
}

export function describeAnswers({ why, whyNot }: Answers, style: Style, { all }: Questions): string {
  const blocks = [
    ...why.map((each) => formatWhy(each, style, { all })),
    ...(whyNot.length > 0 ? [formatWhyNot(whyNot, style)] : []),
  ];
  return blocks.map((block) => `\n${block.replace(/^(?=.)/gm, INDENT)}`).join("");
}
