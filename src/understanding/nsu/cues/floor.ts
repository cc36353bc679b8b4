// Who holds the floor: what each speaker said around a candidate antecedent, and how it compares with the others.
import { sum } from "../../../base/sum.ts";
import { WINDOW } from "../item.ts";
import { type Emit, shown, size } from "./cue.ts";
import type { Scene, Turn } from "./scene.ts";

const hasCore = ({ analysis }: Turn): boolean => analysis.core.length > 0;
const isSubstantial = (turn: Turn): boolean => hasCore(turn) && turn.act !== "stub";
const isSentence = (turn: Turn): boolean =>
  isSubstantial(turn) && turn.act !== "unfinished" && turn.analysis.clause !== "none";
const whoIs = (turn: Turn, candidate: Turn): string =>
  turn.speaker === candidate.speaker ? "same" : turn.own ? "own" : "third";

/** A phrase may be only the next piece of a sentence that its speaker is still building. */
export function ownTurnCues(scene: Scene, emit: Emit): void {
  const [{ analysis, ending }, previous] = scene;
  emit("previous", previous ? `${previous.own} ${previous.act}` : "");
  const distance = scene.findIndex((turn, at) => at > 0 && turn.own && hasCore(turn));
  if (distance < 0) return;
  const last = scene[distance];
  emit("own last", Math.min(distance, 3), last.act);
  emit("own ending", Math.min(distance, 3), last.ending);
  if (analysis.core.length === 0) return;
  const interrupted = scene.slice(1, distance).some(isSubstantial);
  emit("continues", last.ending, analysis.capital, ending, interrupted);
  emit("continues with", last.ending === ".", interrupted, analysis.core[0].tag);
}

/** `nearer` is what was said since the candidate, the latest first. */
function sinceCues(turn: Turn, nearer: readonly Turn[], emit: Emit): void {
  const { own, speaker, ending, analysis } = turn;
  for (const between of nearer) emit("between", whoIs(between, turn), between.act);
  emit("passed over", Math.min(nearer.filter((between) => between.analysis.stems.length > 0).length, 3), own);
  const reply = nearer.find((between) => between.own);
  emit("answered", own, reply && isSubstantial(reply), analysis.asks);
  const next = nearer.at(-1);
  if (!next) return;
  emit("next", whoIs(next, turn), next.act, next.analysis.words[0]?.tag);
  const content = sum(nearer.map((between) => between.analysis.stems.length));
  emit("content between", size(content), analysis.stems.length > 1);
  const sequel = nearer.findLast((between) => between.speaker === speaker && hasCore(between));
  if (sequel) {
    emit("goes on", own, sequel.act, sequel.analysis.core.length > 4);
    emit("goes on with", shown(sequel.analysis.core[0]));
    emit("goes on from", ending, sequel.ending, sequel.analysis.capital);
  }
  const latest = nearer.find((between) => !between.own && isSubstantial(between));
  if (latest) {
    emit("latest", latest.act, latest.ending, latest.speaker === speaker);
    emit("latest size", size(latest.analysis.core.length));
  }
}

/** `further` is what was said before the candidate, the latest first. */
function beforeCues(turn: Turn, further: readonly Turn[], emit: Emit): void {
  const { own, speaker, act, analysis } = turn;
  const [before] = further;
  if (!before) return;
  emit("before", whoIs(before, turn), before.act);
  if (before.own && !own)
    emit(
      "a echoes own",
      act,
      analysis.stems.some((stem) => before.analysis.stems.includes(stem)),
    );
  const opening = further.find((earlier) => earlier.speaker === speaker && hasCore(earlier));
  if (!opening) return;
  emit("a follows", opening.act, opening.ending, analysis.capital);
  emit("a follows+act", opening.act, act);
}

function rivalCues(turn: Turn, nearer: readonly Turn[], further: readonly Turn[], emit: Emit): void {
  const { analysis, own, shared, speaker } = turn;
  const rivals = [...nearer, ...further];
  const most = rivals.reduce((best, rival) => Math.max(best, rival.shared), 0);
  if (most + shared > 0) emit("rival overlap", Math.sign(shared - most), shared > 0);
  if (rivals.some((rival) => rival.analysis.asks))
    emit(
      "rival asks",
      analysis.asks,
      nearer.some((rival) => rival.analysis.asks),
    );
  const isWeightiest = rivals.every((rival) => rival.analysis.stems.length < analysis.stems.length);
  emit("weightiest", isWeightiest);
  const isLast = nearer.every((rival) => rival.speaker !== speaker || rival.analysis.stems.length === 0);
  emit("speaker's last", own, isLast);
  const side = nearer.filter((rival) => rival.own === own);
  emit("rank", own, isSubstantial(turn), side.filter(isSubstantial).length);
  emit("rank of sentence", own, isSentence(turn), side.filter(isSentence).length);
}

export function floorCues(scene: Scene, distance: number, emit: Emit): void {
  const [turn, nearer, further] = [scene[distance], scene.slice(1, distance), scene.slice(distance + 1)];
  // Each speaker is known by the place of their latest turn.
  const places = [...nearer, turn].map(({ speaker }) => scene.findIndex((other) => other.speaker === speaker));
  emit("speakers", ...places.slice(0, WINDOW));
  sinceCues(turn, nearer, emit);
  beforeCues(turn, further, emit);
  rivalCues(turn, nearer, further, emit);
}
