// Finds questions by their words and word order, so that it works without a question mark.
import { nextTag, opens } from "./clauses.ts";
import type { QuestionForm, Syntax } from "./syntax.ts";
import { FINITE_AUXILIARIES, SUBJECTS, type Tag, VERB_FORMS, type Word } from "./tags.ts";

export interface QuestionWords {
  /** Verbs that embed a question: "tell", "wonder". */
  readonly asking: RegExp;
  /** Words after "or" that offer no choice: "or not", "or something". */
  readonly noOption: RegExp;
  /** "There". */
  readonly dummySubject: RegExp;
  /** Auxiliaries after which a pronoun may be an object: "have it". */
  readonly takesObject: RegExp;
}

/** Whether the auxiliary at `at` stands before its subject. `fronted` says that a question could start here. */
function isInverted(tokens: readonly Word[], at: number, fronted: boolean, words: QuestionWords): boolean {
  const next = nextTag(tokens, at);
  const before = tokens[at - 1];
  if (next === undefined || tokens[at].mark !== "") return false;
  if (before && SUBJECTS.has(before.tag) && before.mark === "") return false;
  if (fronted) return !VERB_FORMS.has(next) && next !== "participle" && next !== "ing";
  const subject = tokens[at + 1].tag === "not" ? tokens[at + 2] : tokens[at + 1];
  return (
    subject.tag === "subject" ||
    words.dummySubject.test(subject.word) ||
    (next === "pronoun" && !words.takesObject.test(tokens[at].word))
  );
}

class QuestionScan {
  question: QuestionForm = "none";
  wh = "";
  private opening = true;
  /** A wh-word whose phrase is still going on, as in "which of the two". */
  private pending = "";
  /** The sentence has had a verb that embeds a question. */
  private asking = false;

  constructor(
    private readonly tokens: readonly Word[],
    private readonly words: QuestionWords,
  ) {
    tokens.forEach((token, at) => {
      this.read(token, at);
      const { tag, mark } = token;
      if (SUBJECTS.has(tag) || FINITE_AUXILIARIES.has(tag) || mark !== "") this.pending = "";
      if (mark === "." || mark === "?") this.asking = false;
      this.opening =
        opens(token, this.opening) || (this.opening && tag === "preposition" && tokens[at + 1]?.tag === "wh");
    });
  }

  private found(question: QuestionForm, wh = ""): void {
    this.question = question;
    this.wh = wh;
  }

  private read({ tag, word }: Word, at: number): void {
    const next = nextTag(this.tokens, at);
    if (tag === "whAbout") this.found("whAbout", word);
    else if (tag === "wh") this.readWh(word, at, next);
    else if (FINITE_AUXILIARIES.has(tag)) this.readAuxiliary(at);
    else if (tag === "or" && next && this.question === "polar" && !this.words.noOption.test(this.tokens[at + 1].word))
      this.found("alternative");
    else if (this.words.asking.test(word)) {
      this.asking = true;
      if (this.opening || (this.question === "polar" && next === "object")) this.found("request");
    }
  }

  private readWh(word: string, at: number, next?: Tag): void {
    const fronted = this.opening || this.tokens[at - 1].mark !== "";
    if (fronted && !(next && SUBJECTS.has(next))) this.found("wh", word);
    else if (this.asking)
      this.found(this.question === "polar" || this.question === "request" ? "request" : "embedded", word);
    else if (this.question === "none" && this.tokens.length - at <= 2) this.found("inSitu", word);
    this.pending = word;
  }

  private readAuxiliary(at: number): void {
    const { tokens, opening, pending } = this;
    if (!isInverted(tokens, at, opening || pending !== "", this.words)) return;
    const closing = tokens.length - at <= (tokens[at + 1].tag === "not" ? 3 : 2);
    if (pending) this.found("wh", pending);
    else if (closing && !opening) this.found("tag");
    else if (opening || this.question === "none") this.found("polar");
  }
}

export function questionFinder(words: QuestionWords): Syntax["questionOf"] {
  return (tokens) => {
    const { question, wh } = new QuestionScan(tokens, words);
    return { question, wh };
  };
}
