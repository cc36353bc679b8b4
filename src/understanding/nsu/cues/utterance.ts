// The form of the utterance itself.
import { CONTENT, FINITE_AUXILIARIES, VERB_FORMS, type Word } from "../../text/tags.ts";
import { type Emit, shown, size, WORDS_READ } from "./cue.ts";
import { ownTurnCues } from "./floor.ts";
import type { Scene } from "./scene.ts";

function wordCues(words: readonly Word[], emit: Emit): void {
  const count = Math.min(words.length, WORDS_READ);
  for (let at = 0; at < count; at++) {
    const { word, tag } = words[at];
    if (!CONTENT.has(tag) || words.length <= 3) emit("word", word);
    if (at > 0) emit("tags", words[at - 1].tag, tag);
    emit("words", shown(words[at - 1]), shown(words[at]));
  }
}

/** What stands around the first verbs settles cases that the rules for clauses cannot, as in "the other one's green". */
function verbCues(words: readonly Word[], emit: Emit): void {
  const clitic = words.findIndex(({ tag }) => tag === "possessive");
  if (clitic >= 0) emit("after 's", words[clitic + 1]?.tag);
  const auxiliary = words.findIndex(({ tag }) => FINITE_AUXILIARIES.has(tag));
  if (auxiliary >= 0) emit("around auxiliary", words[auxiliary - 1]?.tag, words[auxiliary + 1]?.tag);
  const verb = words.findIndex(({ tag }) => VERB_FORMS.has(tag));
  if (verb >= 0) emit("around verb", words[verb - 1]?.tag, words[verb].tag, words[verb + 1]?.tag);
}

export function utteranceCues(scene: Scene, emit: Emit): void {
  const { analysis, ending, act } = scene[0];
  const { tokens, words, core, lead, tail, clause, shape, polarity } = analysis;
  emit("bias");
  emit("ending", ending);
  emit("act", act);
  emit("asks", analysis.asks);
  emit("shape", shape);
  emit("shape+ending", shape, ending);
  emit("shape+polarity", shape, polarity);
  emit("polarity", polarity);
  emit("clause", clause);
  emit("clause+size", clause, size(core.length));
  emit("question", analysis.question);
  emit("size", size(words.length));
  emit("core size", size(core.length));
  emit("content size", size(analysis.stems.length));
  emit("disfluencies", Math.min(tokens.length - words.length, 3));
  emit("open", analysis.open, ending);
  emit("first", shown(words[0]));
  emit("last", shown(tokens.at(-1)));
  emit("last tag", tokens.at(-1)?.tag);
  emit("core first", shown(core[0]));
  emit("core first tag", core[0]?.tag);
  emit("core last tag", core.at(-1)?.tag);
  emit("core start", core[0]?.tag, core[1]?.tag);
  if (core.length <= 4) emit("core tags", ...core.map(({ tag }) => tag));
  if (words.length <= 3) emit("whole", ...words.map(({ word }) => word));
  if (core.length > 0 && core.length <= 3) emit("core", ...core.map(({ word }) => word));
  for (const { tag } of lead.slice(0, 3)) emit("lead", tag);
  for (const { tag } of tail.slice(-3)) emit("tail", tag);
  for (const tag of analysis.tags) emit("tag", tag);
  if (core.length > 0) emit("frame", lead.at(-1)?.word, tail[0]?.word);
  emit("first token", tokens[0]?.word);
  wordCues(words, emit);
  verbCues(words, emit);
  emit("capital+ending", analysis.capital, ending);
  emit("capital+shape", analysis.capital, shape);
  emit("clause+ending", clause, ending);
  emit("clause+polarity", clause, polarity, core.length > 0);
  emit("last tag+ending", tokens.at(-1)?.tag, ending);
  emit("shape+size", shape, size(core.length));
  emit("core end", core.at(-2)?.tag, core.at(-1)?.tag);
  if (core.length === 0) emit("particle+ending", words.at(-1)?.word, ending);
  ownTurnCues(scene, emit);
}
