// Codes of a declared shape, such as `AA-9999`, and the postcodes of some countries.
import { BREAK, type Code, DIGITS, LETTERS, type Pattern, patternGrammar } from "./grammar.ts";
import { symbolsOf } from "./transcription.ts";

/** A pattern, with what is written at each of its breaks. */
export interface Shape extends Pattern {
  readonly places: readonly string[];
  readonly separators: readonly string[];
}

const PLACES: Readonly<Record<string, string>> = { A: LETTERS, "9": DIGITS, X: LETTERS + DIGITS };

/** A is a letter, 9 a digit and X either. Other letters and digits, or those after a backslash, stand for themselves. */
export function readShapes(written: string): Shape[] {
  return written.split("|").map((shape) => {
    const parts = shape.trim().match(/\\[a-z\d]|[a-z\d]|[^a-z\d\\]+/gi) ?? [];
    const isSeparator = (part: string) => symbolsOf(part) === "";
    const places = parts.map((part) => PLACES[part] ?? (isSeparator(part) ? BREAK : symbolsOf(part)));
    return { places, separators: parts.filter(isSeparator), weight: 1 };
  });
}

export function shapedCode(shapes: readonly Shape[]): Code {
  const fits = (symbols: string, places: readonly string[]) =>
    symbols.length === places.length && places.every((place, i) => place.includes(symbols[i]));
  return {
    family: "code",
    grammar: patternGrammar(shapes),
    valueFor(symbols) {
      const separators = [...(shapes.find(({ places }) => fits(symbols, places))?.separators ?? [])];
      return symbols.toUpperCase().replaceAll(BREAK, () => separators.shift() ?? BREAK);
    },
    // A table may hold "sw1a1aa" for "SW1A 1AA".
    symbolsOf(value) {
      const bare = symbolsOf(value).replaceAll(BREAK, "");
      const shape = shapes.find(({ places }) =>
        fits(
          bare,
          places.filter((place) => place !== BREAK),
        ),
      );
      const rest = [...bare];
      return shape?.places.map((place) => (place === BREAK ? BREAK : rest.shift())).join("") ?? symbolsOf(value);
    },
  };
}

const BRITISH_AREAS = `ab al b ba bb bd bf bh bl bn br bs bt bx ca cb cf ch cm co cr ct cv cw da dd de dg dh dl dn dt dy e ec eh
  en ex fk fy g gl gu gy ha hd hg hp hr hs hu hx ig im ip iv je ka kt kw ky l la ld le ll ln ls lu m me mk ml n ne ng nn np
  nr nw ol ox pa pe ph pl po pr rg rh rm s sa se sg sk sl sm sn so sp sr ss st sw sy ta td tf tn tq tr ts tw ub w wa wc wd
  wf wn wr ws wv yo ze`;
/** The last two letters are never C, I, K, M, O or V. */
const BRITISH_UNIT = "abdefghjlnpqrstuwxyz";

function british(): Shape[] {
  return BRITISH_AREAS.split(/\s+/).flatMap((area) => {
    const isCity = area.length === 1;
    const districts = [[DIGITS], [DIGITS, DIGITS], [DIGITS, isCity ? "abcdefghjkpstuw" : "abehmnprvwxy"]];
    return districts.map((district) => ({
      places: [...area, ...district, BREAK, DIGITS, BRITISH_UNIT, BRITISH_UNIT],
      separators: [" "],
      weight: isCity ? 5 : 1,
    }));
  });
}

const POSTCODES: readonly (readonly [regions: string, shapes: string])[] = [
  ["US", "99999|99999-9999"],
  ["CA", "A9A 9A9"],
  ["IE", "A9X XXXX"],
  ["NL", "9999 AA"],
  ["AT AU BE CH DK LI LU NO NZ PH ZA", "9999"],
  ["DE ES FI FR IT MX PK", "99999"],
  ["IN NG SG", "999999"],
];

/** Undefined for a region whose postcodes are not known here. */
export function postcodeShapes(region: string): Shape[] | undefined {
  if (["GB", "GG", "IM", "JE"].includes(region)) return british();
  const shapes = POSTCODES.find(([regions]) => regions.split(" ").includes(region))?.[1];
  return shapes === undefined ? undefined : readShapes(shapes);
}
