// The full sentence for a user's act, such as "I do not mean May 5th." for Assert(Neg(date)(D1,2027-05-05)).
import { asTerm } from "../../base/read-value.ts";
import { NONE, type Term, term, type Value } from "../../base/value.ts";
import { askOf } from "./questions.ts";
import type { Speaker } from "./speaker.ts";
import { capitalised } from "./template.ts";

/** The question whose value a proposition such as city(C2,Oslo) gives, if there is one. */
export type Owners = (proposition: Value) => string | undefined;

const partsOf = (value: Value): Term => asTerm(value) ?? { functor: value, args: [] };
const isUnknown = ({ text }: Value): boolean => /^X\d+$/.test(text);

export class SentenceBuilder {
  constructor(
    private readonly speaker: Speaker,
    private readonly ownerOf: Owners,
  ) {}

  /** `issue` is what an Accept() accepts. */
  sentenceOf(act: Value, issue: Value): string | undefined {
    const sentence = this.wordsOf(act, issue);
    return sentence ? capitalised(sentence) : undefined;
  }

  private wordsOf(act: Value, issue: Value): string | undefined {
    const { functor, args } = partsOf(act);
    const [content = NONE] = args;
    if (functor.text === "Accept") return this.framed(content === NONE ? "Accept" : content.text, this.clauseOf(issue));
    if (functor.text === "Ask") return this.questionOf(content);
    return functor.text === "Assert" ? this.assertionOf(content) : undefined;
  }

  private framed(frame: string, clause: string | undefined, name?: string): string | undefined {
    const { frames = {} } = this.speaker.vocabulary.language.wordings;
    return this.speaker.fill(Object.hasOwn(frames, frame) ? frames[frame] : undefined, { clause, name });
  }

  private assertionOf(proposition: Value): string | undefined {
    const { functor, args } = partsOf(proposition);
    const operator = asTerm(functor);
    const modal = operator && this.framed(operator.functor.text, this.clauseOf(term(operator.args[0], args)));
    return modal ?? this.framed("Assert", this.clauseOf(proposition));
  }

  private questionOf(question: Value): string | undefined {
    const { functor, args } = partsOf(question);
    const name = functor.text;
    if (!args.some(isUnknown)) return this.framed("Ask", this.clauseOf(question));
    if (name === "reason") return this.framed(name, this.clauseOf(args[0]));
    const owner = this.ownerOf(question);
    const own = this.speaker.declared(`ask-${name}`) ?? (owner && this.framed("attribute", this.speaker.nameOf(owner)));
    return own || (this.framed(name, args[0].text) ?? askOf(this.speaker, name) ?? this.framed("attribute", name));
  }

  private answerTo(id: string, words: string): string | undefined {
    const { speaker } = this;
    const name = speaker.nameOf(id);
    if (!speaker.vocabulary.language.wordings.isPlural?.(name)) return this.framed("answer", words, name);
    return this.framed(speaker.question(id)?.kind === "number" ? "answer-count" : "answer-plural", words, name);
  }

  private clauseOf(proposition: Value): string | undefined {
    if (proposition === NONE) return undefined;
    const { functor, args } = partsOf(proposition);
    const negation = asTerm(functor);
    const positive = negation ? term(negation.args[0], args) : proposition;
    const owner = this.ownerOf(positive);
    const name = owner ?? partsOf(positive).functor.text;
    const speaker =
      args.length > 1 && (owner || !this.speaker.question(name))
        ? this.speaker.knowing(term(name, args))
        : this.speaker;
    const value = speaker.values.get(name);
    const words = value && speaker.inWords(name, value);
    const wording = (kind: string) =>
      speaker.fill(
        (speaker.question(name) ?? speaker.task?.groups.find(({ id }) => id === name))?.wordings.get(kind),
      ) ??
      speaker.declared(`${kind}-${name}`) ??
      this.framed(`${kind}-${name}`, undefined);
    if (args[0]?.text === "any") return wording("indifferent") ?? this.framed("indifferent", speaker.nameOf(name));
    if (negation && owner) return this.framed("unmeant", words);
    const isValued = words !== undefined && speaker.question(name)?.kind !== "yes-no";
    const meant = wording("means") ?? (isValued ? this.answerTo(name, words) : undefined);
    if (!negation) return meant ?? this.framed("means-yes", undefined);
    return wording("denial") ?? this.framed("denial", meant) ?? this.framed("denial-yes", undefined);
  }
}
