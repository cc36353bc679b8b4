import { MONTHS, WEEKDAYS } from "./dates.ts";
import { FUNCTION_WORDS, isEnglish, wordSet } from "./english.ts";
import { isAbbreviation } from "./phrases.ts";
import type { Found, Speech } from "./tokens.ts";

/** Words that begin names and little else. */
const SURE_PREFIXES = wordSet("san santa santo saint st fort ft port puerto mount mt lake cape los las el");
const PREFIXES = wordSet("new old north south east west upper lower great little grand la le");
const SUFFIXES = wordSet(`city town ville village falls springs beach bay harbor harbour heights hills hill valley creek
  ridge island islands rapids grove point park port haven lake lakes rock ford cove crossing junction hollow landing`);
const ELIDED = /^[dl]['’]\p{Lu}/u;
const NAMING = wordSet("name names surname mr mrs ms dr");
const PARTICLES = wordSet("de del da do upon");
/** "Zorbia Airport" is at Zorbia. */
const FACILITIES = wordSet("airport international station hotel");

/** Whether the token is a word that no dictionary has. */
export function isUnknown(speech: Speech, at: number): boolean {
  const word = speech.word(at);
  if (word.length < 2 || word < "a" || isEnglish(word) || MONTHS.has(word) || WEEKDAYS.has(word)) return false;
  const stem = /^(.+)['’](?:s|d|ll|ve|re)$/.exec(speech.tokens[at].spelling)?.[1];
  return !stem || !isEnglish(stem.toLowerCase());
}

function couldName(word: string): boolean {
  const reserved = FUNCTION_WORDS.has(word) || FACILITIES.has(word) || MONTHS.has(word) || WEEKDAYS.has(word);
  return word >= "a" && !reserved;
}

export interface Name extends Found<string> {
  /** It has a word such as "Port" or "Falls". */
  readonly geographic: boolean;
}

/** Tells names from other words by capitals, by not being English, and by parts such as "Port" and "Falls". */
export class NameReader {
  /** `isTaken` says whether some other mention starts at an index. */
  constructor(
    private readonly speech: Speech,
    private readonly isTaken: (at: number) => boolean,
  ) {}

  /** `expected` says that the words before call for a name, so that weaker signs will do. */
  read(start: number, expected: boolean): Name | undefined {
    const { speech } = this;
    const first = speech.word(start);
    if (!couldName(first)) return undefined;
    const prefixed = this.isPrefix(start, expected);
    const suffixed = !prefixed && this.isSuffixed(start, expected);
    const capitalised = expected && speech.isCapitalised(start) && !this.isTaken(start);
    if (!prefixed && !suffixed && !capitalised && !isUnknown(speech, start)) return undefined;
    const end = this.extend(prefixed || suffixed ? start + 2 : start + 1, start);
    const geographic = prefixed || (end > start + 1 && SUFFIXES.has(speech.word(end - 1)));
    return { value: this.spell(start, end), end, geographic };
  }

  /** Any words at all, where nothing but a name can stand. */
  readAnyWords(start: number): Found<string> | undefined {
    const { speech } = this;
    let end = start;
    while (end - start < 3 && couldName(end > start ? speech.joined(end) : speech.word(end))) {
      if (end > start && (this.isTaken(end) || speech.isCapitalised(start) !== speech.isCapitalised(end))) break;
      end++;
    }
    return end > start ? { value: this.spell(start, end), end } : undefined;
  }

  /** A person's name after "my name is", "under" or a title, even if it is a word, as Smith and Brown are. */
  readIntroduced(at: number): Found<string> | undefined {
    const { speech } = this;
    const before = speech.word(at - 1);
    const named = NAMING.has(before) || (before === "is" && NAMING.has(speech.word(at - 2)));
    if (!named && before !== "under") return undefined;
    const name = this.readAnyWords(at);
    return name &&
      (speech.isCapitalised(at) || (named && !speech.couldBeCounted(name.end)) || name.end === speech.tokens.length)
      ? name
      : undefined;
  }

  private isPrefix(at: number, expected: boolean): boolean {
    const { speech } = this;
    const sure = SURE_PREFIXES.has(speech.word(at));
    if (!sure && !PREFIXES.has(speech.word(at))) return false;
    const next = isAbbreviation(speech, at) ? speech.word(at + 1) : speech.joined(at + 1);
    if (!couldName(next)) return false;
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
      const word = isAbbreviation(speech, at - 1) ? speech.word(at) : speech.joined(at);
      if (!couldName(word) || this.isTaken(at)) break;
      const capitalised = speech.isCapitalised(at) || ELIDED.test(speech.tokens[at].spelling);
      // After a capitalised word, one in lower case is no part of the name.
      if (!capitalised && speech.isCapitalised(start) && speech.tokens[at].gap !== "-") break;
      const suffix = SUFFIXES.has(word) && (word !== "landing" || !FUNCTION_WORDS.has(speech.joined(at + 1)));
      if (!capitalised && !suffix && speech.tokens[at].gap !== "-" && !isUnknown(speech, at)) break;
      end = at + 1;
    }
    return end;
  }

  private spell(start: number, end: number): string {
    const words = this.speech.tokens.slice(start, end).map(({ word, spelling, gap }, i) => {
      const written =
        i > 0 && (PARTICLES.has(word) || ELIDED.test(spelling))
          ? spelling
          : spelling[0].toUpperCase() + spelling.slice(1);
      return i === 0 ? written : (gap === "-" ? "-" : " ") + written;
    });
    return words.join("");
  }
}
