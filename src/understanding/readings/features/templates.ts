// The names of features, and what each says in plain words. A feature is a template with up to three arguments.

/** Of a stretch that may be about a question. Each has a weight for each role. */
const OF_CANDIDATES = {
  status: "the question $1, and the value $2",
  "sort-status": "the question $2, and the $1 value $3",
  form: "the $1 value is said as $2",
  "form-status": "the $1 value is said as $2, and the question $3",
  mass: "its kind rates the $1 value at $2 in 10",
  share: "this is the sense of the stretch $2 times in 10",
  usable: "the $1 value is $2",
  said: "the $1 value is said with $2",
  cased: "the $1 value is $2",
  before: "$1 comes just before it",
  "sort-before": "$2 comes just before it",
  "two-before": "$1 and $2 come just before it",
  "status-before": "$2 comes just before it",
  after: "$1 comes just after it",
  "sort-after": "$2 comes just after it",
  "two-after": "$1 and $2 come just after it",
  "status-after": "$2 comes just after it",
  between: "it stands between $2 and $3",
  left: "$1 comes before it",
  right: "$1 comes after it",
  "sort-left": "$2 comes before it",
  "sort-right": "$2 comes after it",
  negated: "it is negated by $1",
  "denied-after": "$1 follows it",
  opener: "its clause begins with $1 and $2",
  "next-clause": "the next clause begins with $1 and $2",
  "last-clause": "the clause before ends with $1",
  questioned: "it stands in a question",
  cue: "the utterance has $1",
  alone: "it is all that was said",
  "strange-clause": "the task has no use for $1 of its clause",
  "strange-rest": "the task has no use for $1 of the utterance",
  "sort-strange": "the task has no use for $2 of its clause",
  like: "a word of the question's own is $1",
  "rival-like": "a word of another question's is $1",
  "key-before": "$2 comes just before it, in a question about $1",
  "key-after": "$2 comes just after it, in a question about $1",
  "key-near": "$2 is near it, in a question about $1",
  "key-status": "the question is about $1",
  "key-order": "it is $2 another answer, in a question about $1",
  "rival-held": "another question of its kind $1",
  latest: "the question was answered last",
  shown: "the system has just said $1",
  sibling: "another value of its kind comes $1, past $2",
  inside: "it is part of a $2 value",
  fragment: "the utterance is a fragment of the class $1",
} as const;

/** Of the utterance as a whole. Each has a weight for each act. */
const OF_ACTS = {
  mode: "the dialogue is at $1",
  word: "$1 is not part of a value",
  "mode-word": "$1 is not part of a value",
  "negated-word": "$1 is negated",
  words: "it has $1 and then $2",
  "three-words": "it has $1, $2 and $3 in a row",
  cues: "it has $1 and later $2",
  outline: "its cue words are $1",
  stance: "it has $1",
  first: "it begins with $1",
  last: "it ends with $1",
  length: "it has $1",
  question: "it is a question",
  class: "it is a fragment of the class $1",
  does: "it gives $1 at $2",
  unexplained: "it leaves $1 unexplained",
} as const;

/** Of two moves in one reading, and of a question in a system's turn. Each has one weight. */
const OF_PAIRS = {
  pair: "it makes two moves, $1, for $2",
  link: "$3 stands between two values for $2",
  "pair-order": "the two $1 values come $2",

  "prompt-sort": "the question takes a $1 value",
  "prompt-word": "the prompt has $2",
  "prompt-like": "the prompt has words of the question's own",
} as const;

export const TEMPLATES = { ...OF_CANDIDATES, ...OF_ACTS, ...OF_PAIRS } as const;
export type Template = keyof typeof TEMPLATES;

/** A feature with an empty argument is left out. */
export type Emit = (template: Template, a?: string, b?: string, c?: string) => void;

/** Few and coarse, so that each is seen often. */
export function amount(count: number): string {
  return count === 0
    ? "no-word"
    : count === 1
      ? "one-word"
      : count === 2
        ? "two-words"
        : count <= 4
          ? "a-few-words"
          : "many-words";
}
