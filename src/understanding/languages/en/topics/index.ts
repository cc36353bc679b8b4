import { text as table } from "../../../../generated/english-vectors.js";
import type { Sense, TopicLexicon } from "../../../topics/lexicon.ts";
import { senseIn } from "../../../topics/vectors.ts";
import { DIMENSIONS, formsOf } from "./forms.ts";
import { CALLING_OFF, OPPOSITION, REFUSAL } from "./refusals.ts";
import { FRAMES, TALK } from "./talk.ts";

const UNKNOWN: Sense = { weight: 1, vector: undefined };
const NUMBER: Sense = { weight: 0.5, vector: senseIn(table, DIMENSIONS, formsOf("0")[0])?.vector };

function senseOf(word: string): Sense {
  if (word === "0") return NUMBER;
  for (const form of formsOf(word)) {
    const sense = senseIn(table, DIMENSIONS, form);
    if (sense) return sense;
  }
  return UNKNOWN;
}

export const lexicon: TopicLexicon = {
  dimensions: DIMENSIONS,
  senseOf,
  frames: FRAMES,
  talk: TALK,
  joints: new Set(["and", "also", "plus", "then"]),
  contrasts: new Set(["but", "though", "although", "except", "unless", "if", "only", "wait", "actually"]),
  openers: new Set(["i", "we", "just", "so", "because", "please", "can", "could"]),
  refusal: REFUSAL,
  opposition: OPPOSITION,
  callsOff: (words) => CALLING_OFF.test(words),
};
