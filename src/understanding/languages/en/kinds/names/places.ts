import { memoised } from "../../../../../base/memoised.ts";
import type { Kind, Mention } from "../../../../kinds/kind.ts";
import { mentionOf } from "../../../../kinds/mention.ts";
import type { Found } from "../../../../text/phrases.ts";
import type { Speech } from "../../../../text/speech.ts";
import { wordSet } from "../../../../text/words.ts";
import { FUNCTION_WORDS, isEnglish } from "../../dictionary.ts";
import { speechOf } from "../../speech.ts";
import { type City, gazetteer } from "./gazetteer.ts";
import { isSlip, isUnknown, lookAt, nameOf } from "./name-words.ts";
import { PlaceNames } from "./place-names.ts";

const SURE_CUES = wordSet(`from to into toward towards via near outta visit visiting leave leaving depart departing
  reach reaching destination`);
const LEAVING = /^(?:leav(?:e|ing)|depart(?:ing)?|head(?:ed|ing)|bound)$/;
const WEAK_CUES = wordSet("in at see go going fly flying travel traveling travelling");
/** After these, "to" begins an infinitive. */
const TAKES_INFINITIVE = wordSet(`want wants wanted wanting need needs needed like love have has had wish hope hoping
  plan planning planned intend intending prefer try trying looking able decided ready how me you`);
/** Places that are more often plain words. */
const ALSO_WORDS = wordSet("nice reading mobile bath split cork turkey us");

type Cue = "sure" | "weak" | undefined;

/** A place that the gazetteer has, without the words round it. */
function readListedPlace(speech: Speech, at: number): Found<City> | undefined {
  const city = gazetteer().cities.read(speech, at);
  const region = gazetteer().regions.read(speech, at);
  if (!region || (city && city.end >= region.end)) return city;
  // Alone, "IN" and "OH" are not states.
  const word = speech.word(at);
  if (region.end === at + 1 && word.length === 2 && word !== "uk" && word !== "us") return undefined;
  return { value: { name: region.value, regions: new Set() }, end: region.end };
}

type Place = Found<string> & Pick<Mention, "probability" | "form">;

/** Finds places, listed or not. */
class PlaceReader {
  private readonly names: PlaceNames;

  constructor(
    private readonly speech: Speech,
    private readonly isExpected: boolean,
  ) {
    this.names = new PlaceNames(speech, (at) => this.endsName(at));
  }

  read(at: number): Place | undefined {
    const { speech } = this;
    const listed = readListedPlace(speech, at);
    if (!listed && lookAt(speech, at) === "never" && speech.word(at) !== "st") return undefined;
    if (!listed && !this.isExpected && !this.names.mayBegin(at)) return undefined;
    const cue = this.cueBefore(at);
    const name = this.names.read(at, cue === "sure");
    if (listed && !(name?.isGeographic && name.end > listed.end)) return this.fromGazetteer(listed, at, cue);
    if (!name) return at === 0 && this.isExpected ? this.anyWords() : undefined;
    const end = this.regionsAfter(name.end).at(-1)?.end ?? name.end;
    const isMistyped = end === at + 1 && isSlip(speech, at);
    const hasSigns = cue !== undefined || name.isGeographic || end > name.end || this.leadsToPlace(end);
    if (hasSigns && (!isMistyped || cue === "sure"))
      return { value: name.value, end, probability: isMistyped ? 0.6 : 0.95, form: "cued-name" };
    return { value: name.value, end, probability: isMistyped ? 0.3 : 0.9, form: "unknown-word" };
  }

  private fromGazetteer({ value: city, end }: Found<City>, at: number, cue: Cue): Place | undefined {
    const { speech } = this;
    const word = end === at + 1 ? speech.word(at) : "";
    const regions = this.regionsAfter(end, city);
    const value = this.nameIn(city, regions[0]);
    const place = { value, end: regions.at(-1)?.end ?? end, probability: 1, form: "listed" };
    if (!ALSO_WORDS.has(word)) return place;
    if (word === "us") return speech.tokens[at].text === "US" && speech.word(at - 1) !== "of" ? place : undefined;
    if (cue === "sure" || place.end > end) return place;
    return this.isExpected
      ? { ...place, probability: speech.length === 1 ? 0.8 : 0.3, form: "listed-word" }
      : undefined;
  }

  /** A short answer to "Where?" may be a place that is named with plain words. */
  private anyWords(): Place | undefined {
    const { speech } = this;
    const looks = speech.length <= 3 ? speech.tokens.map((_, at) => lookAt(speech, at)) : ["never"];
    if (looks.includes("never") || !speech.tokens.every((_, at) => speech.isCapitalised(at) || looks[at] !== "common"))
      return undefined;
    const value = nameOf(speech, 0, speech.length, new Set());
    return {
      value,
      end: speech.length,
      probability: looks.length === 1 && looks[0] === "common" ? 0.15 : 0.4,
      form: "plain-word",
    };
  }

  private cueBefore(at: number): Cue {
    const { speech } = this;
    if (speech.startsSentence(at)) return undefined;
    const before = speech.word(at - 1);
    const earlier = speech.word(at - 2);
    if (before === "to" && TAKES_INFINITIVE.has(earlier)) return "weak";
    if (SURE_CUES.has(before)) return speech.pausesBefore(at) ? "weak" : "sure";
    if (before === "of" && (earlier === "out" || earlier === "city")) return "sure";
    if (before === "is" && (earlier === "destination" || earlier === "city" || earlier === "origin")) return "sure";
    if (before === "for" && [2, 3, 4].some((back) => LEAVING.test(speech.word(at - back)))) return "sure";
    if (before === "in" && speech.isCapitalised(at) && speech.isCapitalised(at + 1)) return "sure";
    return WEAK_CUES.has(before) ? "weak" : undefined;
  }

  /** "Zorbia to Boston". */
  private leadsToPlace(at: number): boolean {
    const { speech } = this;
    return speech.joined(at) === "to" && (isUnknown(speech, at + 1) || readListedPlace(speech, at + 1) !== undefined);
  }

  private endsName(at: number): boolean {
    return (
      gazetteer().regions.read(this.speech, at) !== undefined || gazetteer().cities.read(this.speech, at) !== undefined
    );
  }

  /** "Ohio" in "Columbus Ohio" or "Columbus in Ohio", and a country after that. */
  private regionsAfter(start: number, city?: City): Found<string>[] {
    const { speech } = this;
    const regions: Found<string>[] = [];
    const isLinked = Boolean(city?.regions.size) && speech.joined(start) === "in" && speech.word(start + 1).length > 2;
    for (let at = isLinked ? start + 1 : start; regions.length < 2; ) {
      const region = gazetteer().regions.read(speech, at);
      if (!region || speech.startsSentence(at) || !this.qualifies(at, region, city)) break;
      regions.push(region);
      at = region.end;
    }
    return regions;
  }

  /** "Portland, Maine" is not the Portland of the gazetteer, so it keeps its state. */
  private nameIn({ name, regions }: City, region: Found<string> | undefined): string {
    if (!region || regions.size === 0 || regions.has(region.value)) return name;
    // Abroad, two letters may be a country's code: "Berlin, DE" is not in Delaware.
    const { text } = this.speech.tokens[region.end - 1];
    return `${name} ${text.length === 2 && !regions.has("United States") ? text.toUpperCase() : region.value}`;
  }

  private qualifies(at: number, region: Found<string>, city: City | undefined): boolean {
    const { speech } = this;
    const { word, text } = speech.tokens[at];
    const own = city?.regions.has(region.value) ?? false;
    if (region.end === at + 1 && word.length === 2 && (FUNCTION_WORDS.has(word) || isEnglish(word))) {
      if (speech.isCapitalised(at) && text === text.toUpperCase()) return own || word !== "ok";
      // "Portland or" is in Oregon unless a choice follows.
      const choice = word === "or" && (isUnknown(speech, at + 1) || readListedPlace(speech, at + 1) !== undefined);
      return FUNCTION_WORDS.has(word) ? own && word === "or" && !choice : own || word !== "oh";
    }
    const other = gazetteer().cities.read(speech, at);
    return (
      own ||
      !other ||
      other.end < region.end ||
      (!city &&
        other.end === region.end &&
        (speech.tokens[at].gap.includes(",") || (word.length === 2 && speech.word(at - 1).length > 3)))
    );
  }
}

function placesIn(speech: Speech, isExpected: boolean): Mention[] {
  const reader = new PlaceReader(speech, isExpected);
  const mentions: Mention[] = [];
  for (let at = 0; at < speech.length; at++) {
    const place = reader.read(at);
    if (!place) continue;
    mentions.push(mentionOf(speech, at, place.end, place.value, place.probability, place.form));
    at = place.end - 1;
  }
  return mentions;
}

/** All questions for a place that were not just asked find the same. */
const unaskedIn = memoised((speech: Speech): readonly Mention[] => placesIn(speech, false));

export const PLACE: Kind = {
  say: (value) => value,
  find: (text, { isExpected }) => (isExpected ? placesIn(speechOf(text), true) : unaskedIn(speechOf(text))),
};
