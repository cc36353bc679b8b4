// The shipped model's features. Each is a name that is present or absent; a stored model lists the names it knows.
import { sum } from "../../base/sum.ts";
import { WINDOW } from "../item.ts";
import type { Analysis } from "../text/analysis.ts";
import { CONJUNCTIONS, CONTENT, SUBJECTS, type Tag } from "../text/lexicon.ts";
import { stemOf, type Token } from "../text/tokens.ts";
import type { Scene, Turn } from "./scene.ts";

/** Takes a cue as a kind and a value, which saves joining the two when it is only looked up. */
export type Emit = (kind: string, value: string | number | boolean) => void;

const SIZES = [0, 1, 2, 3, 4, 5, 5, 7, 7, 7, 10, 10, 10, 10, 10];
const size = (count: number): number => SIZES[count] ?? 15;
export const tagsOf = (tokens: readonly Token[]): string => tokens.map(({ tag }) => tag).join(" ");
/** Content words hide behind their tag, so that a cue carries over to other topics. */
const shown = (token: Token | undefined): string => (!token ? "" : CONTENT.has(token.tag) ? token.tag : token.word);

const POLARITIES: readonly Tag[] = ["no", "yes", "agree", "ack", "pardon", "surprise", "polite"];

function polarityOf({ lead, tail }: Analysis): string {
  return (
    POLARITIES.find((wanted) => lead.some(({ tag }) => tag === wanted) || tail.some(({ tag }) => tag === wanted)) ?? ""
  );
}

/** The kind of utterance that it is by its form alone. */
function shapeOf({ core, clause, tags }: Analysis): string {
  if (core.length === 0) return "particle";
  if (clause === "subject" || clause === "inverted" || clause === "nominal") return "clause";
  const { tag } = core[0];
  if (tags.has("wh") && core.length <= 4) return "wh";
  if (core.length <= 2 && core.some((token) => token.tag === "modal" || token.tag === "factive"))
    return tags.has("modal") ? "modal" : "factive";
  if (tag === "and" || tag === "or" || tag === "but") return "conjunct";
  return tag === "preposition" || tag === "to" || tag === "like" ? "adjunct" : tag === "not" ? "negated" : "phrase";
}

/** The cues that hold whichever utterance is the antecedent. */
export function utteranceCues(scene: Scene, emit: Emit): void {
  const { analysis, ending, act } = scene[0];
  const { tokens, words, core, lead, tail, clause } = analysis;
  const shape = shapeOf(analysis);
  const polarity = polarityOf(analysis);
  emit("bias", "");
  emit("ending", ending);
  emit("act", act);
  emit("asks", analysis.asks);
  emit("shape", shape);
  emit("shape+ending", `${shape} ${ending}`);
  emit("shape+polarity", `${shape} ${polarity}`);
  emit("polarity", polarity);
  emit("clause", clause);
  emit("clause+size", `${clause} ${size(core.length)}`);
  emit("question", analysis.question);
  emit("size", size(words.length));
  emit("core size", size(core.length));
  emit("content size", size(analysis.stems.length));
  emit("disfluencies", Math.min(tokens.length - words.length, 3));
  emit("open", `${analysis.open} ${ending}`);
  emit("first", shown(words[0]));
  emit("last", shown(tokens.at(-1)));
  emit("last tag", tokens.at(-1)?.tag ?? "");
  emit("core first", shown(core[0]));
  emit("core first tag", core[0]?.tag ?? "");
  emit("core last tag", core.at(-1)?.tag ?? "");
  emit("core start", tagsOf(core.slice(0, 2)));
  if (core.length <= 4) emit("core tags", tagsOf(core));
  if (words.length <= 3) emit("whole", words.map(({ word }) => word).join(" "));
  if (core.length > 0 && core.length <= 3) emit("core", core.map(({ word }) => word).join(" "));
  for (const { tag } of lead.slice(0, 3)) emit("lead", tag);
  for (const { tag } of tail.slice(-3)) emit("tail", tag);
  for (const tag of analysis.tags) emit("tag", tag);
  const count = Math.min(words.length, 10);
  for (let at = 0; at < count; at++) {
    const { word, tag } = words[at];
    if (!CONTENT.has(tag) || words.length <= 3) emit("word", word);
    if (at > 0) emit("tags", `${words[at - 1].tag} ${tag}`);
  }
  emit("capital+ending", `${analysis.capital} ${ending}`);
  emit("capital+shape", `${analysis.capital} ${shape}`);
  emit("clause+ending", `${clause} ${ending}`);
  emit("clause+polarity", `${clause} ${polarity} ${core.length > 0}`);
  emit("last tag+ending", `${tokens.at(-1)?.tag} ${ending}`);
  emit("shape+size", `${shape} ${size(core.length)}`);
  emit("core end", tagsOf(core.slice(-2)));
  if (core.length === 0) emit("particle+ending", `${words.at(-1)?.word} ${ending}`);
  const previous = scene[1];
  emit("previous", previous ? `${previous.own} ${previous.act}` : "");
  const own = scene.findIndex((turn, at) => at > 0 && turn.own && turn.analysis.core.length > 0);
  if (own > 0) {
    emit("own last", `${Math.min(own, 3)} ${scene[own].act}`);
    emit("own ending", `${Math.min(own, 3)} ${scene[own].ending}`);
  }
}

function overlapCues(fragment: Analysis, { analysis: antecedent, shared }: Turn, emit: Emit): string {
  const { stems, core } = fragment;
  if (core.length === 0) return "empty";
  const overlap =
    stems.length === 0
      ? "function"
      : shared === 0
        ? "none"
        : shared === stems.length
          ? "all"
          : shared * 2 >= stems.length
            ? "most"
            : "some";
  emit("shared", Math.min(shared, 3));
  emit("new", Math.min(stems.length - shared, 4));
  const earlier = antecedent.core;
  const said = (token: Token) => earlier.some(({ word }) => word === token.word);
  emit("echo", Math.round((4 * core.filter(said).length) / core.length));
  emit("echo ends", `${said(core[0])} ${said(core[core.length - 1])}`);
  const last = earlier.at(-1);
  if (last) {
    const lastStem = stemOf(last.word);
    const at = core.findIndex(({ word }) => word === last.word || stemOf(word) === lastStem);
    emit("echoes last", at < 0 ? "no" : at === core.length - 1 ? "closing" : "inside");
    emit("joint", `${last.tag} ${core[0].tag}`);
  }
  if (shared > 0) emit("covers", Math.round((3 * shared) / Math.max(shared, antecedent.stems.length)));
  // A new word of a kind that the antecedent has is a likely replacement: "Four?" "Five."
  const fresh = core.find((token) => CONTENT.has(token.tag) && !said(token));
  if (fresh && antecedent.tags.has(fresh.tag)) emit("rival", fresh.tag);
  return overlap;
}

/** How the candidate compares with the others. */
function rivalCues(scene: Scene, distance: number, emit: Emit): void {
  const { analysis, own, shared, speaker } = scene[distance];
  const rivals = scene.filter((_, at) => at > 0 && at !== distance);
  const nearer = scene.slice(1, distance);
  const most = rivals.reduce((best, rival) => Math.max(best, rival.shared), 0);
  if (most + shared > 0) emit("rival overlap", `${Math.sign(shared - most)} ${shared > 0}`);
  if (rivals.some((rival) => rival.analysis.asks))
    emit("rival asks", `${analysis.asks} ${nearer.some((rival) => rival.analysis.asks)}`);
  const weight = analysis.stems.length;
  emit("a content", Math.min(weight, 5));
  emit(
    "weightiest",
    rivals.every((rival) => rival.analysis.stems.length < weight),
  );
  if (distance > 1)
    emit("content between", `${size(sum(nearer.map((rival) => rival.analysis.stems.length)))} ${weight > 1}`);
  emit(
    "speaker's last",
    `${own} ${nearer.every((rival) => rival.speaker !== speaker || rival.analysis.stems.length === 0)}`,
  );
  emit("a capital", `${analysis.capital} ${scene[distance].ending}`);
}

/** The cues of the utterance at `distance` as the antecedent. */
export function antecedentCues(scene: Scene, distance: number, emit: Emit): void {
  const turn = scene[distance];
  if (!turn) {
    emit("no context", "");
    return;
  }
  const { analysis, own, ending, act } = turn;
  const { tokens, core, words } = analysis;
  const fragment = scene[0].analysis;
  const kind = `${shapeOf(fragment)}${fragment.asks ? "?" : ""}`;
  const polarity = polarityOf(fragment);
  const overlap = overlapCues(fragment, turn, emit);
  const far = Math.min(distance, WINDOW);
  emit("distance", far);
  emit("distance+own", `${far} ${own}`);
  emit("own", own);
  emit("own+shape", `${own} ${kind}`);
  emit("own+ending", `${own} ${ending}`);
  emit("a act", act);
  emit("a act+own", `${act} ${own}`);
  emit("a act+shape", `${act} ${kind}`);
  emit("a act+polarity", `${act} ${polarity} ${fragment.core.length > 0}`);
  emit("a act+overlap", `${act} ${overlap}`);
  emit("overlap", overlap);
  emit("overlap+shape", `${overlap} ${kind} ${own}`);
  emit("overlap+polarity", `${overlap} ${polarity}`);
  emit("a ending", ending);
  emit("a asks", analysis.asks);
  emit("a question", analysis.question);
  emit("a question+ending", `${analysis.question} ${ending}`);
  emit("a clause", analysis.clause);
  emit("a size", size(core.length));
  emit("a open", `${analysis.open} ${ending}`);
  emit("a first", shown(core[0]));
  emit("a start", tagsOf(core.slice(0, 2)));
  emit("a last", shown(tokens.at(-1)));
  emit("a last tag", words.at(-1)?.tag ?? "");
  emit("a polarity", polarityOf(analysis));
  if (analysis.wh) emit("a wh", analysis.wh);
  if (analysis.wh) emit("a wh+answer", `${analysis.wh} ${fragment.core[0]?.tag}`);
  if (analysis.tags.has("not") || analysis.tags.has("none")) emit("a negative", polarity);
  if (analysis.tags.has("or")) emit("a or", `${analysis.asks} ${overlap}`);
  if (analysis.tags.has("modal")) emit("a modal", "");
  if (words.some(({ word }) => word === "you" || word === "your")) emit("a you", analysis.asks);
  emit("overlap+clause", `${overlap} ${fragment.clause} ${own}`);
  emit("overlap+act+own", `${overlap} ${act} ${own} ${fragment.asks}`);
  emit("own+capital", `${own} ${fragment.capital} ${ending}`);
  emit("own+open", `${own} ${analysis.open} ${fragment.core.length > 0}`);
  emit("a opening", `${shown(core[0])} ${shown(core[1])}`);
  emit("a closing", tagsOf(tokens.slice(-2)));
  if (fragment.core.length === 0) {
    emit("own+particle", `${own} ${fragment.words[0]?.word}`);
    emit("a question+particle", `${analysis.asks || analysis.question !== "none"} ${fragment.words[0]?.word}`);
  }
  // Without a question mark, "so you need both" and "with rubber, right" are known by their person and particles.
  emit("a person", `${core.slice(0, 3).find(({ tag }) => SUBJECTS.has(tag))?.word} ${own}`);
  emit("a lead", analysis.lead.at(-1)?.word ?? "");
  if (core.length > 0) emit("a tail", analysis.tail.at(-1)?.word ?? "");
  let substantial = 0;
  for (let at = 1; at < distance; at++) {
    const between = scene[at];
    const who = between.own ? "own" : between.speaker === turn.speaker ? "same" : "third";
    emit("between", `${who} ${between.act}`);
    if (between.analysis.core.some(({ tag }) => CONTENT.has(tag))) substantial++;
  }
  emit("passed over", `${Math.min(substantial, 3)} ${own}`);
  rivalCues(scene, distance, emit);
  const before = scene[distance + 1];
  if (before?.own && !own)
    emit("a echoes own", `${act} ${analysis.stems.some((stem) => before.analysis.stems.includes(stem))}`);
  if (before)
    emit("before", `${before.speaker === turn.speaker ? "same" : before.own ? "own" : "third"} ${before.act}`);
}

/** What a classifier of labels reads. */
export interface LabelCues {
  readonly utterance: typeof utteranceCues;
  readonly antecedent: typeof antecedentCues;
}

export const GENERAL_CUES: LabelCues = { utterance: utteranceCues, antecedent: antecedentCues };

/** The cues for the reading of a sluice. */
export function readingCues(scene: Scene, distance: number, emit: Emit): void {
  const { core, words, stems } = scene[0].analysis;
  const at = core.findLastIndex(({ tag }) => tag === "wh");
  const wh = core[at]?.word ?? "";
  emit("bias", "");
  emit("wh", wh);
  emit("core", core.slice(0, 4).map(shown).join(" "));
  emit("before wh", core[at - 1]?.tag ?? "");
  emit("after wh", core[at + 1]?.tag ?? "");
  emit("wh+place", `${wh} ${at > 0} ${at < core.length - 1}`);
  for (const { word, tag } of words.slice(0, 6)) if (!CONTENT.has(tag)) emit("word", word);
  const turn = scene[distance];
  if (!turn) return;
  const { analysis } = turn;
  emit("own", turn.own);
  emit("a act", turn.act);
  emit(
    "shared",
    stems.some((stem) => analysis.stems.includes(stem)),
  );
  if (at > 0)
    emit(
      "echoes before wh",
      analysis.words.some(({ word }) => word === core[at - 1].word),
    );
  const embedded = analysis.core.some(({ word }, place) => place > 0 && word === wh);
  emit(
    "a leaves open",
    analysis.words.some(({ word, tag }) => tag === "indefinite" && word.startsWith("some")),
  );
  emit("a embeds wh", `${embedded} ${analysis.asks}`);
  if (core.length === 1) emit("alone", `${wh} ${embedded}`);
  // "The what?" and "saw who?" leave the wh-word where the unheard part stood.
  emit(
    "in place",
    core.slice(0, at).some(({ tag }) => !CONJUNCTIONS.has(tag) && tag !== "preposition"),
  );
  for (const tag of ["indefinite", "subject", "object", "demonstrative", "time"] as const) {
    if (analysis.tags.has(tag)) emit("wh+a tag", `${wh} ${tag}`);
  }
}
