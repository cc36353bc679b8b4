import { forRecentTexts, type Token, type Tokeniser, tokensOf } from "../../text/tokens.ts";
import { forEachWord, startsWithDigit, wordSet } from "../../text/words.ts";
import { spelt } from "./spelling.ts";

const UNIT = "drei|vier|f(?:ü|ue?)nf|sech|sieb|acht|neun";
const HIGH = `(?:${UNIT})?zehn|elf|zw(?:ö|oe?)lf`;
const ROUND = "(?:zwan|vier|f(?:ü|ue?)nf|sech|sieb|ach|acht|neun)zig|drei(?:ß|ss)ig|hundert|tausend|million";
/** The parts of a number word. Of two that begin alike, the longer comes first. */
const NUMBER_PART = new RegExp(
  [
    `(?:(?:${ROUND})s|${HIGH}|ers|zwei|drit|vier|f(?:ü|ue?)nf|sechs|sieben|sieb|ach|neun)te[mnrsl]?$`,
    "viertel|einhalb|halb|millionen|milliarden?|stunden?$",
    ROUND,
    HIGH,
    "eins|eine(?=mil)|ein|zwei|zwo|drei|vier|f(?:ü|ue?)nf|sechs|sieben|acht|neun|(?<=.)und(?=.)",
  ].join("|"),
  "gy",
);
const DAY_AND_PART =
  /^((?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend|heute|morgen)s?((?:morgen|(?:vor|nach)?mittag|abend|nacht|früh)s?)$/;
const WITH_ES = /^(.+)('s)$|^(gibt|geht|passt|stimmt|sieht|wär|war|hab)(s)$/;

/** As they are written. */
const partsOf = forEachWord((word): readonly string[] => {
  const number = word.match(NUMBER_PART);
  if (number?.join("") === word) return number;
  return (DAY_AND_PART.exec(word) ?? WITH_ES.exec(word))?.slice(1).filter(Boolean) ?? [word];
});

function split(token: Token): Token[] {
  const parts = partsOf(token.word);
  const { text, start, gap, mark } = token;
  let from = 0;
  return parts.map((part, i) => {
    const isLast = i === parts.length - 1;
    const [at, to] = [from, isLast ? text.length : token.word.indexOf(part, from) + part.length];
    from = to;
    const word = i > 0 && /^'?s$/.test(part) ? "es" : spelt(part);
    return {
      word,
      text: text.slice(at, to),
      start: start + at,
      end: start + to,
      gap: i ? "" : gap,
      mark: isLast ? mark : "",
    };
  });
}

const ARTICLES = wordSet("am vom zum im beim zur der die das den dem des jeden nächsten kommenden diesen");
const TIME_CUES = wordSet("um gegen");
const MONTH = /^(?:j[aä]n|feb|m(?:ä|ae?)r|mrz|apr|mai$|ju[nl]|aug|sep|okt|nov|dez|advent|weihnachts)/;

/** Whether the full stop after a numeral makes it an ordinal or a date, and ends no sentence. */
function isOrdinalDot(before: readonly Token[], { word }: Token, next: Token | undefined): boolean {
  const last = before.at(-1)?.word ?? "";
  if (/^(?:0?[1-9]|[12]\d|3[01])\.(?:0?[1-9]|1[0-2])$/.test(word)) return !TIME_CUES.has(last);
  if (!/^\d{1,3}$/.test(word) || next?.gap.startsWith("..")) return false;
  if (ARTICLES.has(last) || last === ORDINAL_DOT || before.at(-2)?.word === ORDINAL_DOT) return !TIME_CUES.has(last);
  if (!next) return false;
  const goesOn = /^(?:bis|und|oder|des|tag|\w+tag|mittwoch)$/.test(next.text) || /^\.\s*[-–,/]/.test(next.gap);
  return MONTH.test(next.word) || (!TIME_CUES.has(last) && (goesOn || startsWithDigit(next.word)));
}

/** The word of the dot in "3. Mai". It is the same as the ending of "3te". */
export const ORDINAL_DOT = "te";

/** "Einundzwanzig" is "ein", "und" and "zwanzig", "Montagabend" has two words, and "gibt's" is "gibt" and "es". */
export const tokenise: Tokeniser = forRecentTexts((text) => {
  const found = tokensOf(text);
  const tokens: Token[] = [];
  for (const [at, each] of found.entries()) {
    const token = tokens.at(-1)?.text === "." ? { ...each, gap: each.gap.slice(1) } : each;
    const { end, mark } = token;
    if (!startsWithDigit(token.word)) tokens.push(...split(token));
    else if (text[end] === "." && isOrdinalDot(tokens, token, found[at + 1])) {
      const dot: Token = {
        word: ORDINAL_DOT,
        text: ".",
        start: end,
        end: end + 1,
        gap: "",
        mark: mark === "." ? "" : mark,
      };
      tokens.push({ ...token, mark: "" }, dot);
    } else tokens.push(token);
  }
  return tokens;
});
