import type { Fragments } from "../../../language.ts";
import { opens } from "../../../text/clauses.ts";
import { fluent } from "../../../text/fluent.ts";
import type { Clause, Syntax } from "../../../text/syntax.ts";
import { FINITE_AUXILIARIES, SUBJECTS, VERB_FORMS, type Word } from "../../../text/tags.ts";
import { stem } from "../inflection.ts";
import { tagged } from "./tagging.ts";

const isVerb = (word: Word | undefined): boolean =>
  !!word && (FINITE_AUXILIARIES.has(word.tag) || VERB_FORMS.has(word.tag));
const isSubject = (word: Word | undefined): boolean => !!word && SUBJECTS.has(word.tag);

/** The finite verb comes second, with its subject on either side. */
function clauseOf(words: readonly Word[]): Clause {
  const at = words.findIndex(isVerb);
  if (at < 0) return "none";
  if (words.slice(0, at).some(({ tag }) => tag === "subordinator")) return "embedded";
  if (isSubject(words[at - 1])) return "subject";
  if (isSubject(words[at + 1])) return "inverted";
  return at === 0 ? "dropped" : FINITE_AUXILIARIES.has(words[at].tag) ? "nominal" : "verb";
}

/** Only a verb that comes first asks: "Morgen habe ich Zeit" does not. */
function questionOf(words: readonly Word[]): ReturnType<Syntax["questionOf"]> {
  let found: ReturnType<Syntax["questionOf"]> = { question: "none", wh: "" };
  let opening = true;
  for (const [at, each] of words.entries()) {
    const { tag, word } = each;
    const isLast = at === words.length - 1;
    if (tag === "whAbout") found = { question: "whAbout", wh: word };
    else if (tag === "wh" && (opening || isLast)) found = { question: opening ? "wh" : "inSitu", wh: word };
    else if (opening && isVerb(each) && words[at - 1]?.tag !== "adverb" && !isLast)
      found = { question: "polar", wh: "" };
    else if (tag === "or" && (isLast || found.question === "polar"))
      found = { question: isLast ? "tag" : "alternative", wh: "" };
    opening = opens(each, opening) || (opening && tag === "preposition");
  }
  return found;
}

export const GERMAN_FRAGMENTS: Fragments = {
  syntax: {
    language: "de",
    tagged,
    fluent,
    stem,
    clauseOf,
    questionOf,
    words: {
      addressee: /^(?:sie|ihnen|ihre?|du|dir|dich)$/,
      what: /^(?:was|wie)$/,
      beforeWhat: /^(?:sie|du|bitte)$/,
      onward: /^(?:warum|wieso|weshalb|noch|sonst|genau)$/,
      concluding: /^also$/,
      unnamed: /^(?:irgend|jemand|etwas)/,
    },
  },
  model: () => import("../../../../generated/german-nsu-model.js"),
};
