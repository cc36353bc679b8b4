// German has no word vectors, so requests are compared by their words and the parts of those.

import { wordSet } from "../../text/words.ts";
import type { TopicLexicon } from "../../topics/lexicon.ts";
import { FUNCTION_WORDS, kindOfWord } from "./dictionary.ts";

/** Verbs that any request may have. */
const LIGHT = wordSet(
  "brauche brauchen bräuchte suche machen geben gibt sagen wissen bekommen helfen geht hallo guten tag",
);

/** Model-written. In the middle of a task, each sort competes with the domain's tasks. */
const TALK = [
  "ja; ja bitte; das stimmt; genau, machen Sie das; klingt gut, danke; ja, bitte buchen; das passt; in Ordnung",
  "nein; nein danke; das ist falsch; nein, das stimmt nicht; das nicht; das passt mir nicht; das geht nicht",
  "bitte ändern; kann ich das ändern; den Tag ändern; die Uhrzeit ändern; ich möchte etwas anderes; lieber später",
  "können wir das verschieben auf; geht es auch am; ein anderer Tag; eine andere Zeit; da kann ich nicht",
  "doch lieber zwei; nein, ich meinte das andere; Entschuldigung, ich sagte Montag; stattdessen morgen; lieber das erste",
  "abbrechen; bitte abbrechen; ich möchte abbrechen; vergessen Sie es; stopp; von vorn anfangen; zurück; rückgängig machen",
  "noch einmal bitte; wie bitte; können Sie das wiederholen; was habe ich gesagt; was meinen Sie",
  "Hilfe; ich brauche Hilfe; was kann ich sagen; welche Möglichkeiten gibt es; was haben Sie; wozu brauchen Sie das",
  "ich weiß nicht; keine Ahnung; ist mir egal; wann Sie wollen; überspringen; einen Moment; ich schaue kurz nach",
  "ich möchte mit einem Menschen sprechen; verbinden Sie mich; einen Mitarbeiter bitte",
  "hallo; guten Morgen; vielen Dank; das war alles; auf Wiedersehen",
];

const FRAMES = `ich möchte; ich möchte gern einen; ich brauche eine; ich will mein; ich hätte gern ein; ich würde gern; ich suche ein; \
ich muss; kann ich; können Sie bitte; sagen Sie mir; geben Sie mir; was ist; wie kann ich; wo kann ich; gibt es; haben Sie; ich habe`;

const UNDO = "(?:stornier|absag|abbestell|kündig|abbrech)";
const CALLING_OFF = new RegExp(String.raw`\b${UNDO}`);
const OPPOSITION =
  /\b(?:(?:ge)?(?:stopp|sperr|lösch)|blockier|anhalt|aufhalt|aussetz|pausier|beend|verhinder|widerruf|widersprech|rückgängig|zurück(?:hol|buch|zieh|nehm|ruf|forder)|(?:rück)?erstatt|reklamier|anfecht|annullier|ablehn)/;
/** A known object comes before the "nicht": "ich will meinen Tisch doch nicht". */
const OBJECT = String.raw`(?:(?:ihn|sie|es|das) |(?:den|die|das|mein\w*|unser\w*) [^ ,]+ )?`;
const REFUSAL = new RegExp(
  String.raw`\b(?:(?:ich|wir) )?(?:will|wollen|möchten?|brauchen?) ${OBJECT}(?:(?:doch|gar|ja) )*(?:kein|nicht)|\bnicht ${UNDO}`,
);

function weightOf(word: string): number {
  if (FUNCTION_WORDS.has(word)) return 0.1;
  return LIGHT.has(word) ? 0.3 : word === "0" ? 0.5 : kindOfWord(word) === "other" ? 0.8 : 1;
}

export const lexicon: TopicLexicon = {
  dimensions: 0,
  senseOf: (word) => ({ weight: weightOf(word), vector: undefined }),
  frames: FRAMES.split("; "),
  talk: TALK.map((sort) => sort.split("; ")),
  joints: wordSet("und ausserdem sowie dann danach"),
  contrasts: wordSet("aber sondern ausser obwohl wenn falls nur moment doch"),
  openers: wordSet("ich wir weil denn bitte"),
  refusal: REFUSAL,
  opposition: OPPOSITION,
  callsOff: (words) => CALLING_OFF.test(words),
};
