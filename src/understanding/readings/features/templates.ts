// The names of features, and what each says in plain words. A feature is a template with up to three arguments.

/** The features of a candidate span. Each has a weight for each role. */
const OF_CANDIDATES = {
  status: "the question $1, and the value $2",
  "sort-status": "the question $2, and the value $3",
  form: "the way in which the $1 is said ($2)",
  "form-status": "the way in which the $1 is said ($2)",
  mass: "how well the words fit a $1",
  share: "how often the words mean this value",
  usable: "the $1 value is $2",
  said: "the words of the value itself",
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
  "strange-clause": "its clause has $1 beside the point",
  "strange-rest": "the utterance has $1 beside the point",
  "sort-strange": "its clause has $2 beside the point",
  like: "a word of the question's own stands $1 it",
  "rival-like": "a word of another question stands $1 it",
  "key-before": "$2 comes just before it, for this question",
  "key-after": "$2 comes just after it, for this question",
  "key-near": "$2 is near it, for this question",
  "key-status": "what the question is about",
  "key-order": "the value is $2 the answer to its fellow question",
  "rival-held": "another question of its kind $1",
  offered: "the value $1",
  latest: "the question was answered last",
  shown: "the system has just said $1",
  sibling: "another value of its kind comes $1, past $2",
  inside: "it is part of a $2 value",
  fragment: "the utterance is a fragment of the class $1",
} as const;

/** Of the utterance as a whole. Each has a weight for each act. */
const OF_ACTS = {
  mode: "what the system has just done",
  word: "$1 is not part of a value",
  "mode-word": "$1 is not part of a value",
  "negated-word": "$1 is negated",
  words: "it has $1 and then $2",
  "three-words": "it has $1, $2 and $3 in a row",
  cues: "it has $1 and later $2",
  outline: "its words of assent, dissent and request, taken together",
  stance: "its words of assent, dissent and request, taken together",
  first: "it begins with $1",
  last: "it ends with $1",
  length: "its length",
  question: "it is a question",
  class: "it is a fragment of the class $1",
  does: "it gives $1",
  unexplained: "it leaves $1 unexplained",
} as const;

/** Of two moves in one reading, and of a question in a system's turn. Each has one weight. */
const OF_PAIRS = {
  pair: "it makes two moves together ($1)",
  link: "$3 stands between two of its values",
  "pair-order": "the two $1 values come $2",

  "prompt-sort": "the question takes a $1 value",
  "prompt-word": "the prompt has $2",
  "prompt-like": "the prompt has words of the question's own",
} as const;

export const TEMPLATES = { ...OF_CANDIDATES, ...OF_ACTS, ...OF_PAIRS } as const;
export type Template = keyof typeof TEMPLATES;

/** A feature with an empty argument is left out. */
export type Emit = (template: Template, a?: string, b?: string, c?: string) => void;

/** Puts a count of words into one of a few buckets, so that training sees each bucket often. */
export function amount(count: number): string {
  if (count === 0) return "no-word";
  if (count === 1) return "one-word";
  if (count === 2) return "two-words";
  return count <= 4 ? "a-few-words" : "many-words";
}
