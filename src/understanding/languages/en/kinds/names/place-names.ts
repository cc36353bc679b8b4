import type { Found } from "../../../../text/phrases.ts";
import type { Speech } from "../../../../text/speech.ts";
import { wordSet } from "../../../../text/words.ts";
import { FUNCTION_WORDS } from "../../dictionary.ts";
import { isUnknown, lookAt, nameOf } from "./name-words.ts";

/** Words that begin names and little else. */
const SURE_PREFIXES = wordSet("san santa santo saint st fort ft port puerto mount mt lake cape los las el");
const PREFIXES = wordSet("new old north south east west upper lower great little grand la le");
const SUFFIXES = wordSet(`city town ville village falls springs beach bay harbor harbour heights hills hill valley creek
  ridge island islands rapids grove point park port haven lake lakes rock ford cove crossing junction hollow landing`);
const ELIDED = /^[dl]['’]\p{Lu}/u;
const PARTICLES = wordSet("de del da do upon");
/** "Zorbia Airport" is at Zorbia. */
const FACILITIES = wordSet("airport international station hotel");

function couldName(speech: Speech, at: number): boolean {
  const word = speech.word(at);
  return (lookAt(speech, at) !== "never" || word === "st") && !FACILITIES.has(word) && !FUNCTION_WORDS.has(word);
}

export interface PlaceName extends Found<string> {
  /** It has a word such as "Port" or "Falls". */
  readonly isGeographic: boolean;
}

/** Tells names from other words by capitals, by not being English, and by parts such as "Port" and "Falls". */
export class PlaceNames {
  /** `isTaken` says whether a listed place starts at an index. */
  constructor(
    private readonly speech: Speech,
    private readonly isTaken: (at: number) => boolean,
  ) {}

  /** A quick test, which most words fail. */
  mayBegin(at: number): boolean {
    const { speech } = this;
    const word = speech.word(at);
    return (
      speech.isCapitalised(at) ||
      isUnknown(speech, at) ||
      SURE_PREFIXES.has(word) ||
      PREFIXES.has(word) ||
      SUFFIXES.has(speech.word(at + 1))
    );
  }

  /** `expected` says that the words before call for a name, so that weaker signs will do. */
  read(start: number, expected: boolean): PlaceName | undefined {
    const { speech } = this;
    if (!couldName(speech, start)) return undefined;
    const prefixed = this.isPrefix(start, expected);
    const suffixed = !prefixed && this.isSuffixed(start, expected);
    const capitalised = expected && speech.isCapitalised(start) && !this.isTaken(start);
    if (!prefixed && !suffixed && !capitalised && !isUnknown(speech, start)) return undefined;
    const end = this.extend(prefixed || suffixed ? start + 2 : start + 1, start);
    const isGeographic = prefixed || (end > start + 1 && SUFFIXES.has(speech.word(end - 1)));
    return { value: nameOf(speech, start, end, PARTICLES), end, isGeographic };
  }

  private isPrefix(at: number, expected: boolean): boolean {
    const { speech } = this;
    const sure = SURE_PREFIXES.has(speech.word(at));
    if (!sure && !PREFIXES.has(speech.word(at))) return false;
    if (speech.pausesBefore(at + 1) || !couldName(speech, at + 1)) return false;
    const capitals = speech.isCapitalised(at) && speech.isCapitalised(at + 1);
    if (/^l[ae]$/.test(speech.word(at))) return isUnknown(speech, at + 1) && !this.isTaken(at + 1);
    return isUnknown(speech, at + 1) || (capitals && !this.isTaken(at + 1)) || (sure && expected);
  }

  private isSuffixed(at: number, expected: boolean): boolean {
    const { speech } = this;
    if (!SUFFIXES.has(speech.joined(at + 1)) || this.isTaken(at + 1)) return false;
    if (speech.isCapitalised(at) && speech.isCapitalised(at + 1)) return true;
    return expected && !/^(?:different|same|departure|destination|arrival|home|origin)$/.test(speech.word(at));
  }

  private extend(from: number, start: number): number {
    const { speech } = this;
    let end = from;
    while (end - start < 4) {
      const at = PARTICLES.has(speech.joined(end)) && isUnknown(speech, end + 1) ? end + 1 : end;
      const word = speech.joined(at);
      if (!word || !couldName(speech, at) || this.isTaken(at)) break;
      const capitalised = speech.isCapitalised(at) || ELIDED.test(speech.tokens[at].text);
      // After a capitalised word, one in lower case is no part of the name.
      if (!capitalised && speech.isCapitalised(start) && speech.tokens[at].gap !== "-") break;
      const suffix = SUFFIXES.has(word) && (word !== "landing" || !FUNCTION_WORDS.has(speech.joined(at + 1)));
      if (!capitalised && !suffix && speech.tokens[at].gap !== "-" && !isUnknown(speech, at)) break;
      end = at + 1;
    }
    return end;
  }
}
