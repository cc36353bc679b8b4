import { memoised } from "../../base/memoised.ts";
import type { Clause, QuestionForm, Syntax } from "../text/syntax.ts";
import { CONJUNCTIONS, CONTENT, NON_CLOSING, PARTICLES, type Tag, type Word } from "../text/tags.ts";
import type { Utterance } from "./item.ts";

/** What the shipped model and the papers' features both know of one utterance. */
export class Analysis {
  /** As spoken. */
  readonly tokens: readonly Word[];
  /** Without disfluencies. */
  readonly words: readonly Word[];
  /** `words`, less the particles at both ends: "green" in "oh no, green, thanks". */
  readonly core: readonly Word[];
  readonly lead: readonly Word[];
  readonly tail: readonly Word[];
  readonly tags: ReadonlySet<Tag>;
  /** Of the content words, in order. */
  readonly stems: readonly string[];
  /** The core without spaces. */
  readonly letters: string;
  /** "?", ".", "!", ",", "-" for speech that trails off, or nothing. */
  readonly ending: string;
  /** Whether it has any capital or punctuation, so that their absence elsewhere means something. */
  readonly punctuated: boolean;
  /** Whether it starts with a capital. */
  readonly capital: boolean;
  /** Whether any of its sentences ends in a question mark. */
  readonly asks: boolean;
  readonly clause: Clause;
  readonly question: QuestionForm;
  readonly wh: string;
  /** Whether its last word calls for more. */
  readonly open: boolean;
  /** The kind of utterance that it is by its form alone. */
  readonly shape: string;
  /** The tag of its most telling particle, such as "no" or "ack", or nothing. */
  readonly polarity: string;

  constructor(
    text: string,
    readonly syntax: Syntax,
  ) {
    const tokens = syntax.tagged(text);
    const words = syntax.fluent(tokens);
    const [start, end] = coreOf(words);
    const last = tokens.at(-1)?.tag;
    this.tokens = tokens;
    this.words = words;
    this.core = words.slice(start, end);
    this.lead = words.slice(0, start);
    this.tail = words.slice(end);
    this.tags = new Set(words.map(({ tag }) => tag));
    this.stems = words.filter(({ tag }) => CONTENT.has(tag)).map(({ word }) => syntax.stem(word));
    this.letters = this.core.map(({ word }) => word).join("");
    this.ending = endingOf(text);
    this.punctuated = /\p{Lu}|[.,!](?!\d)/u.test(text);
    this.capital = /^\P{L}{0,3}\p{Lu}/u.test(text);
    this.asks = this.ending === "?" || text.includes("?");
    this.clause = syntax.clauseOf(words);
    ({ question: this.question, wh: this.wh } = syntax.questionOf(words));
    this.open = last !== undefined && (last === "hesitation" || NON_CLOSING.has(last));
    this.shape = shapeOf(this);
    this.polarity = polarityOf(this);
  }
}

/** Of a longer utterance, the two ends are read. */
const MOST_CHARACTERS = 600;
const CACHE_SIZE = 64;
// Each utterance is seen five times: once itself, and then as context.
const cacheOf = memoised((_: Syntax) => new Map<string, Analysis>());

function endingOf(text: string): string {
  const marks = /[^\p{L}\p{N}]*$/u.exec(text.slice(-8))?.[0] ?? "";
  if (/[?？↗↑]/.test(marks)) return "?";
  if (/\.\.|[-–—…]/.test(marks)) return "-";
  return /[.!,]/.exec(marks)?.[0] ?? "";
}

function coreOf(words: readonly Word[]): [number, number] {
  let start = 0;
  let end = words.length;
  while (start < end && PARTICLES.has(words[start].tag)) start++;
  while (
    end > start &&
    (PARTICLES.has(words[end - 1].tag) || (end > start + 1 && CONJUNCTIONS.has(words[end - 1].tag)))
  )
    end--;
  return [start, end];
}

const POLARITIES: readonly Tag[] = ["no", "yes", "agree", "ack", "pardon", "surprise", "polite"];

function polarityOf({ lead, tail }: Analysis): string {
  return (
    POLARITIES.find((wanted) => lead.some(({ tag }) => tag === wanted) || tail.some(({ tag }) => tag === wanted)) ?? ""
  );
}

function shapeOf({ core, clause, tags }: Analysis): string {
  if (core.length === 0) return "particle";
  if (clause === "subject" || clause === "inverted" || clause === "nominal") return "clause";
  const { tag } = core[0];
  if (tags.has("wh") && core.length <= 4) return "wh";
  if (core.length <= 2 && core.some((token) => token.tag === "modal" || token.tag === "factive"))
    return tags.has("modal") ? "modal" : "factive";
  if (tag === "and" || tag === "or" || tag === "but") return "conjunct";
  return tag === "preposition" || tag === "to" || tag === "like" ? "adjunct" : tag === "not" ? "negated" : "phrase";
}

export function analyse({ text, rising }: Utterance, syntax: Syntax): Analysis {
  const cache = cacheOf(syntax);
  const half = MOST_CHARACTERS / 2;
  const read = text.length > MOST_CHARACTERS ? `${text.slice(0, half)} ${text.slice(-half)}` : text;
  const key = rising ? `${read}?` : read;
  let analysis = cache.get(key);
  if (!analysis) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    analysis = new Analysis(key.trim(), syntax);
    cache.set(key, analysis);
  }
  return analysis;
}
