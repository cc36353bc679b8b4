import { FUNCTION_WORDS, isEnglish, looksMistyped, wordSet } from "./english.ts";
import { type City, gazetteer } from "./gazetteer.ts";
import type { Mention } from "./lists.ts";
import { isUnknown, NameReader } from "./names.ts";
import type { Found, Speech } from "./tokens.ts";

const SURE_CUES = wordSet(`from to into toward towards via near visit visiting leave leaving depart departing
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
export function readListedPlace(speech: Speech, at: number): Found<City> | undefined {
  const city = gazetteer().cities.read(speech, at);
  const region = gazetteer().regions.read(speech, at);
  if (!region || (city && city.end >= region.end)) return city;
  // Alone, "IN" and "OH" are not states.
  const word = speech.word(at);
  if (region.end === at + 1 && word.length === 2 && word !== "uk" && word !== "us") return undefined;
  return { value: { name: region.value, regions: new Set() }, end: region.end };
}

/** Finds places, listed or not, and the other names that no dictionary has. */
export class PlaceReader {
  private readonly names: NameReader;

  constructor(
    private readonly speech: Speech,
    isTaken: (at: number) => boolean,
  ) {
    this.names = new NameReader(speech, (at) => isTaken(at) || this.endsName(at));
  }

  read(at: number): Found<Mention> | undefined {
    const { speech } = this;
    const person = this.names.readIntroduced(at);
    if (person) return { value: { kind: "name", value: person.value }, end: person.end };
    const cue = this.cueBefore(at);
    const listed = readListedPlace(speech, at);
    const name = this.names.read(at, cue === "sure");
    if (listed && !(name?.geographic && name.end > listed.end)) {
      const word = listed.end === at + 1 ? speech.word(at) : "";
      const meant =
        word === "us" ? speech.tokens[at].spelling === "US" && speech.word(at - 1) !== "of" : cue === "sure";
      if (ALSO_WORDS.has(word) && !meant) return undefined;
      return { value: { kind: "place", value: listed.value.name }, end: this.skipRegions(listed.end, listed.value) };
    }
    if (!name) return undefined;
    const end = this.skipRegions(name.end);
    const slip = end === at + 1 && !speech.isCapitalised(at) && cue !== "sure" && looksMistyped(speech.word(at));
    const signs = cue !== undefined || name.geographic || end > name.end || this.leadsToPlace(end);
    return { value: { kind: signs && !slip ? "place" : "name", value: name.value }, end };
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

  /** Passes over "Ohio" in "Columbus Ohio", and over a country after that. */
  private skipRegions(start: number, city?: City): number {
    let at = start;
    for (let count = 0; count < 2; count++) {
      const region = gazetteer().regions.read(this.speech, at);
      if (!region || this.speech.startsSentence(at) || !this.qualifies(at, region, city)) break;
      at = region.end;
    }
    return at;
  }

  private qualifies(at: number, region: Found<string>, city: City | undefined): boolean {
    const { speech } = this;
    const { word, spelling } = speech.tokens[at];
    const own = city?.regions.has(region.value) ?? false;
    if (region.end === at + 1 && word.length === 2 && (FUNCTION_WORDS.has(word) || isEnglish(word))) {
      if (speech.isCapitalised(at) && spelling === spelling.toUpperCase()) return own || word !== "ok";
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
