// The classes into which a language sorts its words. Weights that are learnt for a class serve every language.

/** Words that take a stand or steer the dialogue, each with what it is in plain words. */
const CUES = {
  YES: "a yes",
  RIGHT: "a word for right",
  GOOD: "a word of approval",
  OK: "an okay",
  PROCEED: "a word for going ahead",
  NO: "a no",
  WRONG: "a word for wrong",
  NOT: "a negation",
  HEDGE: "a hedge",
  THINK: "a word of opinion",
  KNOW: "a word for knowing",
  BUT: "a but",
  IF: "a condition",
  WAIT: "a word for waiting",
  REPEAT: "a word for repeating",
  HELP: "a word for help",
  WHY: "a why",
  SKIP: "a word for skipping",
  UNDO: "a word for taking back",
  CANCEL: "a word for cancelling",
  RESTART: "a word for starting over",
  HUMAN: "a word for a member of staff",
  GREET: "a greeting",
  THANKS: "a word of thanks",
  BYE: "a farewell",
  SORRY: "an apology",
  ANY: "a word of indifference",
  EXCEPT: "an exception",
  AVOID: "a word of dislike",
  INSTEAD: "a word of correction",
  CHANGE: "a word for changing",
} as const;

/** What questions are about. Two words of one class count as alike. */
const CONCEPTS = {
  FROM: "a word for an origin",
  TO: "a word for a destination",
  START: "a word for beginning",
  END: "a word for ending",
  LEAVE: "a word for leaving",
  ARRIVE: "a word for arriving",
  PEOPLE: "a word for people",
  CHILDREN: "a word for children",
  ROOM: "a word for rooms",
  DAY: "a word for a day",
  TIME: "a word for a time",
  PLACE: "a word for a place",
  NAME: "a word for a name",
  PRICE: "a word for a price",
} as const;

const NOUNS = new Set(["PEOPLE", "CHILDREN", "ROOM", "DAY", "TIME", "PLACE", "NAME", "PRICE"]);

const POSITIONS = {
  FIRST: "a word for the first",
  SECOND: "a word for the second",
  THIRD: "a word for the third",
  FOURTH: "a word for the fourth",
  MIDDLE: "a word for the middle",
  LAST: "a word for the last",
  EARLIER: "a word for earlier",
  LATER: "a word for later",
} as const;

const GRAMMAR = {
  I: "a word for the speaker",
  YOU: "a word for the hearer",
  THEY: "a word for someone else",
  MY: "a word for the speaker's own",
  THEIR: "a word for someone else's",
  IT: "a pronoun",
  ARTICLE: "an article",
  BE: "a form of to be",
  WAS: "a word in the past tense",
  DO: "an auxiliary",
  HAVE: "a form of to have",
  CAN: "a word for being able",
  WILL: "a word for the future",
  WH: "a question word",
  SUGGEST: "a suggestion",
  WANT: "a word for wanting",
  BOOK: "a word for ordering",
  GO: "a word for going or staying",
  SAY: "a word for saying",
  SEEM: "a word for seeming",
  AND: "an and",
  OR: "an or",
  ALSO: "a word for adding",
  BECAUSE: "a because",
  SO: "a so",
  AT: "a preposition of place or time",
  FOR: "a for",
  OF: "an of",
  WITH: "a with",
  PREPOSITION: "a preposition",
  AWAY: "a word for away",
  SINCE: "a word for time gone by",
  THAN: "a comparison",
  VERY: "an intensifier",
  PLEASE: "a please",
  FILLER: "a filler",
  KIND: "a word for a kind",
} as const;

/** Words that say something of their own, which a reading should account for. */
const CONTENT_CLASSES = {
  RELATIVE: "a word for a relative or friend",
  UNIT: "a unit of measure",
  BUSY: "a word for other business",
  NUMERAL: "a numeral",
  CONTENT: "a word of content",
  UNKNOWN: "an unknown word",
  FOREIGN: "a word of a language that is not known",
} as const;

export const WORD_CLASSES = { ...CUES, ...CONCEPTS, ...POSITIONS, ...GRAMMAR, ...CONTENT_CLASSES } as const;
export type WordClass = keyof typeof WORD_CLASSES;

/** For each class, its words and phrases, parted by commas. The longest phrase wins, and then the first class. */
export type Lexicon = Readonly<Partial<Record<WordClass, string>>>;

function among(classes: object): (name: string) => boolean {
  const names = new Set(Object.keys(classes));
  return (name) => names.has(name);
}

export const isCue = among(CUES);
export const isConcept = among(CONCEPTS);
/** Of the concepts, those whose words name things. The others are mostly verbs and prepositions. */
export const isNoun = (name: string): boolean => NOUNS.has(name);
export const isPosition = among(POSITIONS);
export const isGrammar = among(GRAMMAR);
export const isContentClass = among(CONTENT_CLASSES);
