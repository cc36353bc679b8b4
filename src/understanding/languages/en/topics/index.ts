import { text as table } from "../../../../generated/english-vectors.js";
import type { Sense, TopicLexicon } from "../../../topics/lexicon.ts";
import { senseIn } from "../../../topics/vectors.ts";
import { bases } from "../inflection.ts";
import { FRAMES, TALK } from "./talk.ts";

const DIMENSIONS = 100;
const UNKNOWN: Sense = { weight: 1, vector: undefined };
const CLITICS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "'s": "is", "'re": "are", "'m": "am", "'ve": "have", "'d": "would", "'ll": "will", "let's": "let" }),
);
const NUMBER: Sense = { weight: 0.5, vector: senseIn(table, DIMENSIONS, "twenty")?.vector };

const CALLING_OFF = /\b(?:cancel\w*|unbook|call (?:\w+ ){0,3}off)\b/;
const DECLINING = /^(?:\w+ )?(?:(?:i|we) )?(?:do not|will not|no longer) (?:\w+ly )?(?:want|need)\b/;

function senseOf(word: string): Sense {
  if (word === "0") return NUMBER;
  for (const form of [CLITICS.get(word) ?? word, ...bases(word)]) {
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
  callsOff: (words) => CALLING_OFF.test(words) || DECLINING.test(words),
};
