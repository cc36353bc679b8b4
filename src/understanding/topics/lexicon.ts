// What a language can know in advance of what requests are about.

export interface Sense {
  /** How much the word says of what a request is about, from 0 ("the") to 1 ("prescription"). */
  readonly weight: number;
  /** Of length 1. Words that are used alike have like vectors. */
  readonly vector: Float32Array | undefined;
}

export interface TopicLexicon {
  /** Of each vector. It is 0 for a language that has none. */
  readonly dimensions: number;
  senseOf(word: string): Sense;
  /** Ways to begin any request: "I would like to". Few examples cannot show that these ask for nothing. */
  readonly frames: readonly string[];
  /** Examples of the things that users say about the task in hand, by their sort. They ask for no other task. */
  readonly talk: readonly (readonly string[])[];
  /** The words that can join two requests: "and". */
  readonly joints: ReadonlySet<string>;
  /** The words that take back part of what came before them: "but". */
  readonly contrasts: ReadonlySet<string>;
  /** Other words that begin a clause where no comma shows it: "I", "just". */
  readonly openers: ReadonlySet<string>;
  /** Finds "I don't want" and its like, in words with a space between each two and a comma for any punctuation. */
  readonly refusal?: RegExp;
  /** Whether such words speak of calling something off. */
  callsOff(words: string): boolean;
  /** Finds a verb that works against its object, such as "stop" or "dispute", in such words. */
  readonly opposition?: RegExp;
}

const FULL_LENGTH = 7;
/** From here on, Unicode has the scripts in which a character is a syllable or a word. */
const DENSE_SCRIPTS = 0x2e80;

/** In any language, the commonest words are the shortest. */
const PLAIN: TopicLexicon = {
  dimensions: 0,
  senseOf(word) {
    const length = word.length * (word.charCodeAt(0) >= DENSE_SCRIPTS ? 4 : 1);
    return { weight: Math.min(1, length / FULL_LENGTH), vector: undefined };
  },
  frames: [],
  talk: [],
  joints: new Set(),
  contrasts: new Set(),
  openers: new Set(),
  callsOff: () => false,
};

export async function lexiconOf(language: { topics?(): Promise<TopicLexicon> }): Promise<TopicLexicon> {
  return (await language.topics?.()) ?? PLAIN;
}
