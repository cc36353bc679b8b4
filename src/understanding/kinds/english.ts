import { COMMONEST_WORDS, OTHER_WORDS } from "../../generated/english-words.ts";

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Numbers the words from `first`. Spellings of one word are joined by "|". */
export function wordNumbers(words: string, first: number): ReadonlyMap<string, number> {
  const entries = words.trim().split(/\s+/);
  return new Map(entries.flatMap((entry, i) => entry.split("|").map((word) => [word, first + i] as const)));
}

/** Words that are never nouns or names, written as tokens are. */
export const FUNCTION_WORDS = wordSet(`
  a an the this that these those some any no none each every either neither both all another other such
  i me my mine myself we us our you your he him his she her it its they them their there here
  im id ill ive wed well weve were youre youd youll youve hes shes itd itll theyre theyd theyll theyve
  thats thatd thatll theres heres whats wheres whens whos hows lets
  am is are was be been being do does did have has had can could will would shall should may might must
  isnt arent wasnt werent dont doesnt didnt havent hasnt hadnt cant cannot couldnt wont wouldnt shouldnt aint
  and or but so if then than because though although while as also too not only just instead actually maybe perhaps
  from to on at in into for with without by of off out up about around before after until till between via near
  what which who where when why how yes yeah yep yup nope nah ok okay please thanks thank sorry true false
  today tomorrow tonight next now again sharp works sounds`);

/** What people type and a spelling list lacks. */
const INFORMAL = wordSet(`
  sec secs mins jiffy
  hi hey hiya howdy bye goodbye byebye cheers thx thanx ty pls plz okey okie kay alright alrighty allright yea yah
  yeh ya yay naw aye oh ooh oops whoops wow huh eh mm mmm mhm mhmm mmhm mmhmm uhhuh uhuh ugh aw aww meh yikes gosh
  wanna gonna gotta lemme gimme kinda sorta dunno cuz nevermind asap info ll ve re pm oclock etc online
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

export function isEnglish(word: string): boolean {
  return FUNCTION_WORDS.has(word) || lists(COMMONEST_WORDS, word) || INFORMAL.has(word) || lists(OTHER_WORDS, word);
}

/** Whether one letter was added, dropped or changed, or two were swapped. */
function oneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a.length > b.length) return a.slice(at + 1) === b.slice(at);
  if (a.length < b.length) return a.slice(at) === b.slice(at + 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (swapped ? 2 : 1)) === b.slice(at + (swapped ? 2 : 1));
}

/** Whether a word that is not English is probably a common one with the same first letter, mistyped. */
export function looksMistyped(word: string): boolean {
  const start = lineAtOrAfter(COMMONEST_WORDS, word[0]);
  const end = lineAtOrAfter(COMMONEST_WORDS, `${word[0]}~`);
  return COMMONEST_WORDS.slice(start, end)
    .split("\n")
    .some((common) => oneSlipApart(word, common));
}
