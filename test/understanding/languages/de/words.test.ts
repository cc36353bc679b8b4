// Model-written examples.
import { expect, test } from "vitest";
import { listKind } from "../../../../src/understanding/kinds/list-kind.ts";
import { loadLanguage } from "../../../../src/understanding/languages/index.ts";
import { best, cases, situation } from "../../kinds/support.ts";
import { examples, german } from "./support.ts";

examples(
  "name",
  `
  Müller | müller | Auf Müller | auf den Namen Müller, bitte | Herr Müller | Frau Dr. Müller | ich heiße Müller | M Ü L L E R | Miller, M Ü Doppel-L E R => Müller
  Mein Name ist Anna Schmidt | anna schmidt | Hier ist Anna Schmidt => Anna Schmidt
  Meier, M E Y E R | Martha Emil Ypsilon Emil Richard | M wie Martha, E, Y, E, R => Meyer
  Ursula von der Leyen => Ursula von der Leyen
  Karl-Heinz Bauer => Karl-Heinz Bauer
  Koch | Herr Koch => Koch
  Weiß | Frau Weiß => Weiß
  ja bitte | ich weiß nicht | am Montag um acht | einen Tisch => none
`,
  { isExpected: true },
);

examples(
  "place",
  `
  nach München | Muenchen | munchen => München
  von Frankfurt am Main nach Köln => Frankfurt, Köln
  nach Essen => Essen
  nach Bad Tölz => Bad Tölz
  in Rothenburg ob der Tauber => Rothenburg ob der Tauber
  ich möchte essen | nach dem Termin => none
`,
);

const asked = (attributes) => ({ question: { attributes }, isExpected: true });
examples(
  "digits",
  "null acht fünfzehn | 0815 => 0815\neinundzwanzig vierzig => 2140\nzweimal die sieben | doppel sieben => 77",
  asked({}),
);
examples("code", "Berta Anton eins zwo | B wie Berlin, A wie Aachen, zwölf | BA12 => BA12", asked({ shape: "AA99" }));
examples("postcode", "zehn eins eins fünf | 10115 => 10115", asked({}));
examples(
  "birthdate",
  "22.03.1985 | am 22. März 1985 | zweiundzwanzigster dritter neunzehnhundertfünfundachtzig => 1985-03-22",
  asked({}),
);

const list = listKind(
  [
    "koreanisch",
    "australische",
    "Fisch",
    "Garten",
    "Norden",
    "Zentrum",
    "teuer",
    "billig",
    "Gluten",
    "groß",
    "Käse",
    "Weißwein",
  ],
  german,
);

test.each(
  cases(`
  mit koreanischem Essen => koreanisch
  ein australisches Lokal => australische
  ein Fischrestaurant => Fisch
  im Biergarten => Garten
  im nördlichen Teil => Norden
  im Stadtzentrum => Zentrum
  etwas Teures => teuer
  das billigste => billig
  Kaese => Käse
  Weisswein => Weißwein
  eine große => groß
  die Größe => none
  glutenfrei => none
  bitte warten => none
  zwei Karten => none
  nordamerikanisch => none`),
)("a list in: %s", (text, value) => expect(best(list, text)).toBe(value));

test.each([
  ["de", "date", "2019-03-05", "5. März"],
  ["de-AT", "date", "2021-01-05", "5. Jänner 2021"],
  ["de", "time", "19:00", "19 Uhr"],
  ["de", "time", "after 09:05", "nach 9:05 Uhr"],
  ["de", "number", "2.5", "2,5"],
  ["de", "money", "1234.5", "1.234,50\u00a0€"],
  ["de-CH", "money", "12", "CHF\u00a012"],
  ["de", "duration", "PT1H30M", "1 Stunde und 30 Minuten"],
])("%s says the %s %s, and reads it again", async (tag, name, value, words) => {
  const kind = (await loadLanguage(tag)).kinds.get(name);
  expect(kind.say(value, situation)).toBe(words);
  expect(best(kind, words)).toBe(value);
});

test.each([
  ["Wahrscheinlich nicht.", { modal: { value: "unlikely", isListed: true } }],
  ["Wie schade!", { attitude: { value: "negative", isListed: true } }],
  ["Um wie viel Uhr?", { wh: { value: "time", isListed: true } }],
  ["Den früheren, bitte.", { extreme: ["least", "time"] }],
  ["Wie wär's mit Dienstag?", { isAbout: true, wh: undefined }],
])("the cues of %s", (text, cues) => expect(german.cues(text)).toMatchObject(cues));
