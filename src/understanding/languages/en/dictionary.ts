import { COMMONEST_WORDS, OTHER_WORDS } from "../../../generated/english-words.ts";
import { forEachWord, oneSlipApart, wordSet } from "../../text/words.ts";

/** Words that are never nouns or names, written as tokens are. */
export const FUNCTION_WORDS = wordSet(`
  a an the this that these those some any no none each every either neither both all another other such
  i me my mine myself we us our you your he him his she her it its they them their there here
  's 'm 're 've 'd 'll id ill wed well youd youll itd itll theyd theyll thatd thatll heres whens hows lets let's
  am is are was be been being do does did have has had can could will would shall should may might must
  and or but so if then than because though although while as also too not only just instead actually maybe perhaps
  from to on at in into for with without by of off out up about around before after until till between via near
  what which who where when why how yes yeah yep yup nope nah ok okay please thanks thank sorry true false
  today tomorrow tonight next now again sharp works sounds`);

/** What people type and a spelling list lacks. */
const INFORMAL = wordSet(`
  sec secs mins jiffy
  hi hey hiya howdy bye goodbye byebye cheers thx thanx ty pls plz okey okie kay alright alrighty allright yea yah
  yeh ya yay naw aye oh ooh oops whoops wow huh eh mm mmm mhm mhmm mmhm mmhmm uhhuh uhuh ugh aw aww meh yikes gosh
  wanna gonna gotta lemme gimme kinda sorta dunno cuz nevermind asap info ll ve re pm oclock o'clock outta etc online
  oneway roundtrip nonstop preferrably anytime anyday mr mrs ms dr lol hm hmm um uh er ah gotcha righto ta dokey dokie yessir nuh ish`);

/** A binary search of sorted lines, so that loading 50,000 words costs no more than loading one string. */
function lineAtOrAfter(lines: string, word: string): number {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const start = lines.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const end = lines.indexOf("\n", start);
    if (lines.slice(start, end) < word) low = end + 1;
    else high = start;
  }
  return low;
}

function lists(lines: string, word: string): boolean {
  return lines.startsWith(`${word}\n`, lineAtOrAfter(lines, word));
}

export const isCommon: (word: string) => boolean = forEachWord(
  (word) => FUNCTION_WORDS.has(word) || lists(COMMONEST_WORDS, word),
);

export const isInformal = (word: string): boolean => INFORMAL.has(word);

export const isEnglish: (word: string) => boolean = forEachWord(
  (word) => isCommon(word) || INFORMAL.has(word) || lists(OTHER_WORDS, word),
);

/** The commonest words that begin with a letter, by their length. */
const commonestWith = forEachWord((letter) => {
  const lines = COMMONEST_WORDS.slice(
    lineAtOrAfter(COMMONEST_WORDS, letter),
    lineAtOrAfter(COMMONEST_WORDS, `${letter}~`),
  );
  const byLength: string[][] = [];
  for (const word of lines.split("\n")) {
    byLength[word.length] ??= [];
    byLength[word.length].push(word);
  }
  return byLength;
});

/** Whether a word that is not English is probably a common one with the same first letter, mistyped. */
export const looksMistyped: (word: string) => boolean = forEachWord((word) =>
  commonestWith(word[0])
    .slice(Math.max(0, word.length - 1), word.length + 2)
    .some((words) => words.some((common) => oneSlipApart(word, common))),
);
