import { antecedentCues } from "./antecedent.ts";
import type { LabelCues } from "./cue.ts";
import { utteranceCues } from "./utterance.ts";

export const GENERAL_CUES: LabelCues = { utterance: utteranceCues, antecedent: antecedentCues };
