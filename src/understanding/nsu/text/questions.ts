// Finds questions by their words and word order, so that it works without a question mark.
import { nextTag, opens } from "./clauses.ts";
import { FINITE_AUXILIARIES, SUBJECTS, type Tag, VERB_FORMS } from "./lexicon.ts";
import type { Token } from "./tokens.ts";

/** `request` is "tell me when", `embedded` is "I know when", and `inSitu` is "you leave when". */
export type Question = "wh" | "whAbout" | "inSitu" | "alternative" | "polar" | "tag" | "request" | "embedded" | "none";

const ASKING = /^(?:tell|know|specify|provide|give|say|state|wonder|wondering|wondered|ask|remind|explain|name)$/;
const VAGUE = /^(?:not|something|anything|what|so|whatever)$/;

/** Whether the auxiliary at `at` stands before its subject. `fronted` says that a question could start here. */
function isInverted(tokens: readonly Token[], at: number, fronted: boolean): boolean {
  const next = nextTag(tokens, at);
  const before = tokens[at - 1];
  if (next === undefined || tokens[at].mark !== "") return false;
  if (before && SUBJECTS.has(before.tag) && before.mark === "") return false;
  if (fronted) return !VERB_FORMS.has(next) && next !== "participle" && next !== "ing";
  const subject = tokens[at + 1].tag === "not" ? tokens[at + 2] : tokens[at + 1];
  return subject.tag === "subject" || subject.word === "there" || (next === "pronoun" && tokens[at].word !== "have");
}

class QuestionScan {
  question: Question = "none";
  wh = "";
  private opening = true;
  /** A wh-word whose phrase is still going on, as in "which of the two". */
  private pending = "";
  /** The sentence has had a verb that embeds a question. */
  private asking = false;

  constructor(private readonly tokens: readonly Token[]) {
    tokens.forEach((token, at) => {
      this.read(token, at);
      const { tag, mark } = token;
      if (SUBJECTS.has(tag) || FINITE_AUXILIARIES.has(tag) || mark !== "") this.pending = "";
      if (mark === "." || mark === "?") this.asking = false;
      this.opening =
        opens(token, this.opening) || (this.opening && tag === "preposition" && tokens[at + 1]?.tag === "wh");
    });
  }

  private found(question: Question, wh = ""): void {
    this.question = question;
    this.wh = wh;
  }

  private read({ tag, word }: Token, at: number): void {
    const next = nextTag(this.tokens, at);
    if (tag === "whAbout") this.found("whAbout", word);
    else if (tag === "wh") this.readWh(word, at, next);
    else if (FINITE_AUXILIARIES.has(tag)) this.readAuxiliary(at);
    else if (tag === "or" && next && this.question === "polar" && !VAGUE.test(this.tokens[at + 1].word))
      this.found("alternative");
    else if (ASKING.test(word)) {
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
    if (!isInverted(tokens, at, opening || pending !== "")) return;
    const closing = tokens.length - at <= (tokens[at + 1].tag === "not" ? 3 : 2);
    if (pending) this.found("wh", pending);
    else if (closing && !opening) this.found("tag");
    else if (opening || this.question === "none") this.found("polar");
  }
}

/** The last question that the words form, and its wh-word. */
export function questionOf(tokens: readonly Token[]): { question: Question; wh: string } {
  const { question, wh } = new QuestionScan(tokens);
  return { question, wh };
}
