// Speech recognisers' results, as turns.
import { sum } from "../base/sum.ts";
import type { Turn } from "../base/turn.ts";
import { appended, type Hypotheses, hypothesesOf } from "../engine/dialogue/input.ts";

export interface Alternative {
  readonly transcript?: string | null;
  /** Missing or 0 where the recogniser gives none. */
  readonly confidence?: number | null;
}

interface Segment {
  readonly alternatives?: readonly Alternative[] | null;
  readonly isFinal?: boolean | null;
}

/** Turns confidences into probabilities. Several may be near 1, and often only the first has one. */
function weighed(alternatives: readonly Alternative[]): Hypotheses {
  const heard = alternatives.filter(({ transcript }) => transcript?.trim());
  if (heard.length === 0) return [];
  const ranked = hypothesesOf(heard.map(({ transcript }) => String(transcript).trim()));
  const confidences = heard.map(({ confidence }) => Math.min(1, confidence ?? 0));
  const [first] = confidences;
  if (!(first > 0)) return ranked;
  if (confidences.every((confidence) => confidence > 0)) {
    const total = sum(confidences);
    const scale = total <= 1 ? 1 : Math.max(...confidences) / total;
    return ranked.map(([text], i) => [text, confidences[i] * scale]);
  }
  // The others share what the first leaves, and stay behind it as far as their rank says.
  const top = ranked[0][1];
  const scale = Math.min((1 - first) / (1 - top), first / top);
  return ranked.map(([text, probability], i) => [text, i === 0 ? first : probability * scale]);
}

/**
 * For `alternatives` with `transcript` and `confidence`, as from Google Cloud Speech. It takes a response with `results`,
 * which are consecutive segments of speech, or one such result. An empty result is an empty utterance, and one with
 * `isFinal: false` is partial input.
 *
 * Alternatives without a confidence share what the first leaves. If none has one, they are weighed by their rank.
 * Confidences that add up to more than 1 share the highest.
 */
export function fromAlternatives(response: Segment & { readonly results?: readonly Segment[] | null }): Turn {
  const segments = response.results ?? [response];
  const lists = segments.map(({ alternatives }) => weighed(alternatives ?? [])).filter((list) => list.length > 0);
  const user = lists.length === 0 ? "" : lists.reduce(joined).map(([text, probability]) => ({ text, probability }));
  return segments.at(-1)?.isFinal === false ? { user, partial: "replace" } : { user };
}

/** A doubtful segment makes the whole doubtful. It is not left out, since half a code is a wrong code. */
function joined(first: Hypotheses, second: Hypotheses): Hypotheses {
  const masses = [first, second].map((list) => sum(list.map(([, probability]) => probability)));
  const [a, b] = [first, second].map((list, i): Hypotheses => list.map(([text, p]) => [text, p / masses[i]]));
  return appended(a, b).map(([text, probability]) => [text, probability * masses[0] * masses[1]]);
}

type WebResult = ArrayLike<Alternative> & { readonly isFinal?: boolean };

/** For the Web Speech API: the `results` of an event, or one of them. */
export function fromWebSpeech(heard: WebResult | ArrayLike<WebResult>): Turn {
  const isList = heard.length === 0 || "length" in heard[0];
  const results = isList ? Array.from(heard as ArrayLike<WebResult>) : [heard as WebResult];
  return fromAlternatives({
    results: results.map((result) => ({ alternatives: Array.from(result), isFinal: result.isFinal })),
  });
}
