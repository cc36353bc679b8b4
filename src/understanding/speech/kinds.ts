// The kinds that are said symbol by symbol. Any language gets them from its vocabulary.
import { fail } from "../../base/diagnostic.ts";
import type { Question } from "../../language/tasks/task.ts";
import type { Kind, Mention, Situation } from "../kinds/kind.ts";
import { birthdateCode, transcribeDate } from "./dates.ts";
import { FORMS, findValues, spanOf } from "./find.ts";
import { type Code, DIGITS } from "./grammar.ts";
import { postcodeShapes, readShapes, shapedCode } from "./shapes.ts";
import { transcribeSpelling } from "./spelling.ts";
import { isNumeral, type SpokenVocabulary } from "./transcription.ts";

export interface SpokenKind extends Kind {
  code(situation: Situation): Code;
  /**
   * Checks the question's attributes, and loads any large data that the kind needs. Call it before the other methods.
   */
  prepare(question: Question, language: string): Promise<void>;
}

export const isSpoken = (kind: Kind | undefined): kind is SpokenKind => kind !== undefined && "code" in kind;

export interface Locale {
  /** Such as GB. It decides the shape of a postcode, and the country of a phone number that names none. */
  readonly region: string;
  readonly isMonthFirst: boolean;
}

/** One symbol at a time, with a pause at each break and after every few digits: "S W 1 A, 1 A A". */
export function spellOut(value: string): string {
  const groups = value.toUpperCase().match(/\d{4}(?=(?:\d{4})+\b)|\d{3}(?=\d{3})|[\p{L}\d+]+/gu) ?? [];
  return groups.map((group) => [...group].join(" ")).join(", ");
}

function cached<Made>(make: (key: string) => Made): (key: string) => Made {
  const codes = new Map<string, Made>();
  return (key) => {
    if (!codes.has(key)) codes.set(key, make(key));
    return codes.get(key) as Made;
  };
}

const ofShape = cached((shape) => shapedCode(readShapes(shape)));
const birthdates = cached(birthdateCode);
const dateFormats = cached((language) => new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" }));
const MOST_DIGITS = 20;

const ofLength = cached((length) => {
  const [least, most = least] = length.split("-").map(Number);
  const lengths = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  return shapedCode(lengths.map((count) => ({ places: Array(count).fill(DIGITS), separators: [], weight: 1 })));
});

const ofRegion = cached((region) => {
  const shapes = postcodeShapes(region);
  return shapes && shapedCode(shapes);
});

function postcodeOf(region: string, { language, question }: Situation): Code {
  const hint = 'Name a country in the language, as in "en-GB", or give the question a shape, as in shape="9999 AA".';
  return ofRegion(region) ?? fail("bad-task", `The postcodes of "${language}" are not known.`, question?.span, hint);
}

function checkAttributes({ attributes: { shape, length }, span }: Question): void {
  const isShape = (each: string) => /^(?=.{1,40}$)\\?[a-z\d](?:[ ./-]?\\?[a-z\d])*$/i.test(each.trim());
  if (shape !== undefined && !shape.split("|").every(isShape)) {
    const hint =
      "Write A for a letter, 9 for a digit and X for either, with a space, hyphen, dot or slash between parts.";
    fail("bad-task", `"${shape}" is no shape.`, span, hint);
  }
  const [least, most = least] = length?.split("-").map(Number) ?? [1];
  if (!/^\d+(?:-\d+)?$/.test(length ?? "1") || least < 1 || least > most || most > MOST_DIGITS) {
    fail("bad-task", `"${length}" is no length.`, span, `Write a number up to ${MOST_DIGITS}, or a range such as 4-6.`);
  }
}

export function spokenKinds(vocabulary: SpokenVocabulary, { region, isMonthFirst }: Locale): [string, SpokenKind][] {
  const kind = (code: SpokenKind["code"], say: Kind["say"] = spellOut): SpokenKind => ({
    code,
    say,
    async prepare(question, language) {
      checkAttributes(question);
      code({ today: "2000-01-01", language, question });
    },
    find(text, situation): Mention[] {
      // Any run of digits would do for some of these kinds, so they are sought only for a question.
      if (!situation.question) return [];
      const own = code(situation);
      const isDate = own.family === "date";
      const transcription = isDate
        ? transcribeDate(text, vocabulary, isMonthFirst)
        : transcribeSpelling(text, vocabulary);
      const found = findValues(transcription, own);
      if (found.length > 0 || !situation.isExpected) return found;
      const words = vocabulary.words(text);
      const tried = words.filter(
        ({ word }, at) => isNumeral(word) || (isDate ? vocabulary.months.has(word) : words[at + 1]?.gap === ""),
      );
      if (tried.length === 0) return [];
      const problem = isDate && tried.length < 3 ? "vague" : "impossible";
      return [{ ...spanOf(tried), value: undefined, problem, probability: 1, form: FORMS[own.family] }];
    },
  });
  const shaped = (otherwise: SpokenKind["code"]) =>
    kind((situation) => {
      const shape = situation.question?.attributes.shape;
      return shape ? ofShape(shape) : otherwise(situation);
    });
  const sayDate: Kind["say"] = (value, { language }) =>
    Number.isNaN(Date.parse(value)) ? value : dateFormats(language).format(new Date(value));
  let phones: Code & { asDialled(value: string): string };
  const phone = kind(
    () => phones,
    (value) => spellOut(phones.asDialled(value)),
  );
  const prepare = async () => {
    phones ??= (await import("./phone.ts")).phoneCode(region);
  };
  return [
    ["birthdate", kind(({ today }) => birthdates(today), sayDate)],
    ["digits", shaped(({ question }) => ofLength(question?.attributes.length ?? `1-${MOST_DIGITS}`))],
    ["postcode", shaped((situation) => postcodeOf(region, situation))],
    [
      "code",
      shaped(({ question }) =>
        fail("bad-task", "A code needs a shape.", question?.span, 'Write it as shape="AA-9999".'),
      ),
    ],
    ["phone", { ...phone, prepare }],
  ];
}
