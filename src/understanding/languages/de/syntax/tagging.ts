import { TagTable } from "../../../text/tag-table.ts";
import { SUBJECTS, type Tag, Word } from "../../../text/tags.ts";
import { startsWithDigit } from "../../../text/words.ts";
import { kindOfWord } from "../dictionary.ts";
import { ORDINAL_DOT, tokenise } from "../tokens.ts";

const TAGS = new TagTable({
  hesitation: "äh ähm öh öhm hm hmm",
  yes: "ja jawohl jo joa jep jup doch",
  no: "nein nee ne nö",
  ack: "mhm aha ok okay ach_so achso alles_klar in_ordnung verstehe na_gut",
  agree: "genau richtig stimmt korrekt klar eben einverstanden",
  surprise: "oh ach ah wow oje huch",
  marker: "also na naja nun tja halt mal denn",
  hedge: "glaube_ich denke_ich schätze_ich",
  polite: "bitte danke dankeschön vielen_dank danke_schön gern gerne",
  greeting: "hallo hi tschüss guten_tag guten_morgen guten_abend auf_wiedersehen auf_wiederhören",
  pardon: "wie_bitte hä entschuldigung verzeihung sorry",
  really: "wirklich echt tatsächlich ernsthaft im_ernst",
  modal: `vielleicht wahrscheinlich vermutlich möglicherweise eventuell bestimmt sicher natürlich definitiv hoffentlich
    unbedingt wohl kaum auf_jeden_fall auf_keinen_fall`,
  factive: `super toll prima schön wunderbar perfekt klasse grossartig ausgezeichnet schade mist ärgerlich schrecklich
    furchtbar blöd zum_glück`,
  and: "und sowie",
  or: "oder",
  but: "aber sondern",
  subordinator: "weil dass wenn falls ob obwohl damit bevor nachdem",
  whAbout: "wie_wäre_es_mit wie_wär_es_mit was_ist_mit",
  wh: `was wer wen wem wessen wo wohin woher wann warum wieso weshalb wozu wofür womit wie welche welcher welchen welchem
    welches wieviel wie_viel wie_viele wie_lange`,
  preposition:
    "an am auf aus bei beim bis durch für gegen in im ins mit nach ohne seit über um unter von vom vor wegen zum zur ab",
  to: "zu",
  determiner: `der die den dem des ein eine einen einem einer kein keine keinen mein meine meinen meinem meiner unser unsere
    unseren ihre ihren ihrem sein seine diese dieser diesen jeder jede jeden`,
  subject: "ich du er wir man",
  pronoun: "sie es ihr",
  demonstrative: "das dies",
  object: "mich mir dich dir ihn ihm ihnen uns euch sich",
  indefinite: "etwas jemand jemanden jemandem irgendwo irgendwann alles alle",
  none: "nichts niemand keins keiner",
  be: "bin bist ist sind seid war waren wäre wären wär",
  auxiliary: `habe hab hast hat haben hatte hatten hätte hätten werde wirst wird werden wurde würde würden kann kannst können
    könnte könnten muss musst müssen soll sollen sollte will willst wollen wollte möchte möchtest möchten darf dürfen mag weiss`,
  not: "nicht nie niemals",
  number:
    "null eins zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreissig fünfzig hundert tausend halb viertel",
  time: `heute morgen übermorgen gestern uhr abend abends morgens mittags nachmittags montag dienstag mittwoch donnerstag
    freitag samstag sonntag januar februar märz april mai juni juli august september oktober november dezember`,
  adverb: "auch noch schon nur sehr so dann da dort hier jetzt lieber eher leider immer wieder ganz etwa erst sonst",
  adjective: "gut",
});

/** An unlisted word is told by the dictionary, its ending and its neighbours. */
function guessed(word: string, isCapitalised: boolean, neighbours: readonly (Tag | undefined)[]): Tag {
  if (startsWithDigit(word)) return "number";
  if (isCapitalised || kindOfWord(word) !== "other") return "noun";
  if (/^ge.{3,}(?:t|en)$|iert$/.test(word)) return "participle";
  if (/(?:ig|lich|isch)(?:e[mnrs]?)?$/.test(word)) return "adjective";
  if (word.endsWith("t")) return "verbS";
  return /en?$/.test(word) && neighbours.some((tag) => tag && SUBJECTS.has(tag)) ? "verb" : "adjective";
}

export function tagged(text: string): Word[] {
  const tokens = tokenise(text);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const end = TAGS.phraseEnd(tokens, at);
    const word = tokens
      .slice(at, end + 1)
      .map((token) => token.word)
      .join("_");
    const { mark } = tokens[end];
    const last = words.at(-1);
    const isCapitalised = last?.mark === "" && tokens[at].text[0] !== word[0];
    if (word === ORDINAL_DOT && last) last.mark = mark;
    else
      words.push(
        new Word(
          word,
          TAGS.get(word) ?? guessed(word, isCapitalised, [last?.tag, TAGS.get(tokens[end + 1]?.word)]),
          mark,
        ),
      );
    at = end;
  }
  return words;
}
