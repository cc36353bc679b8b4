// The words that German fragments are made of.
import type { Cues, Modality } from "../../readings/cues.ts";
import { tokenise } from "./tokens.ts";

/** A longer utterance is no fragment. */
const MOST_WORDS = 10;

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);
// `\b` takes an umlaut for the end of a word.
const somewhere = (pattern: string) => new RegExp(`(?:^| )(?:${pattern})(?= |$)`);

/** Words round a fragment that leave its meaning as it is. */
const MARKER =
  "oh|ach|ah|äh|ähm|hm+|na|naja|also|und|aber|tja|moment|sorry|entschuldigung|denn|dann|bitte|danke|genau(?= .)|eigentlich";
const MARKERS = new RegExp(`^(?:(?:${MARKER})(?: |$))+|(?: (?:${MARKER}|genau))+$`, "g");

const SUPPOSING = "ich (?:denke|glaube|hoffe|schätze|vermute)|(?:denke|glaube|hoffe|schätze) ich";
const MODALS: readonly (readonly [Modality, RegExp])[] = [
  [
    "unlikely",
    whole(
      `(?:wahrscheinlich|vermutlich|wohl|eher|vielleicht|hoffentlich|${SUPPOSING})(?: eher)? nicht|(?:wohl )?kaum|(?:eher |sehr )?unwahrscheinlich|selten`,
    ),
  ],
  [
    "never",
    whole("(?:sicher|bestimmt|natürlich|definitiv|garantiert) nicht|auf (?:gar )?keinen fall|keinesfalls|niemals|nie"),
  ],
  [
    "probably",
    whole(
      `(?:(?:sehr |höchst ?)?wahrscheinlich|vermutlich|voraussichtlich|hoffentlich|meistens|${SUPPOSING})(?: schon| ja)?`,
    ),
  ],
  [
    "possibly",
    whole("vielleicht|möglicherweise|eventuell|möglich|manchmal|(?:das )?(?:kann|könnte|mag) sein|unter umständen"),
  ],
  [
    "certainly",
    whole(
      "(?:ganz )?(?:sicher|bestimmt|gewiss)|definitiv|garantiert|unbedingt|selbstverständlich|zweifellos|auf jeden fall|immer",
    ),
  ],
];

const PRAISE = somewhere(
  `gut|super|toll|prima|klasse|spitze|schön|wunderbar|wunderschön|herrlich|perfekt|ideal|grossartig|fantastisch|ausgezeichnet|hervorragend|genial|cool|günstig|preiswert|praktisch|erfreulich|hurra|wow|zum glück|gott sei dank`,
);
const COMPLAINTS = somewhere(
  `schade|schlecht|mist|blöd|doof|ärgerlich|schlimm|furchtbar|schrecklich|teuer|unverschämt|wucher|unmöglich|ungünstig|enttäuschend|pech|verdammt|autsch|oje|oh nein|zu (?:früh|spät|viel|lange?)`,
);

/** The first that occurs counts, so "wie viel Uhr" asks for a time. */
const ATTRIBUTES: readonly (readonly [string, RegExp])[] = [
  ["reason", somewhere("warum|wieso|weshalb|wozu|wofür|grund")],
  ["date", somewhere("tag|datum|wievielten?")],
  ["time", somewhere("wann|uhr|uhrzeit|zeit|spät|später|früh|früher")],
  ["number", somewhere("wie viele|wieviele")],
  ["price", somewhere("wie viel|wieviel|preis|kostet|teuer")],
  ["place", somewhere("wo|wohin|woher|ort|stadt")],
  ["person", somewhere("wer|wen|wem|wessen")],
  ["identity", somewhere("welche[mnrs]?")],
];
const WH = somewhere("wann|was|wie|wieviele?|welche[mnrs]?|wo(?:hin|her|zu|für)?|we[rnm]|wessen|warum|wieso|weshalb");
const ABOUT = /^(?:ok |okay )?(?:wie (?:wäre?|ist|steht) es|wie sieht es|was ist) mit /;
const INVERTED =
  /^(?:ist|sind|gibt|geht|kann|können|könnte|könnten|haben|hat|wäre|darf|muss) (?:es|das|sie|ich|wir|man)(?= |$)/;
const TAG = whole(
  "(?:ist das |alles )?(?:ok|okay|ja|richtig|klar|verstanden|einverstanden|in ordnung|passt(?: das)?|oder|nicht wahr|gell|ne)",
);
const NODDING = whole("(?:(?:ok|okay|gut|na gut|mhm|alles klar)(?: |$))+");
const NOTING = whole("(?:ok |okay )?(?:aha|ach so|achso|(?:ich )?verstehe|verstanden|gut zu wissen)");
const ONLY = somewhere("nur|bloss|stattdessen");
const INCREDULOUS = whole(
  "(?:was )?(?:wirklich|echt(?: jetzt)?|ernsthaft|im ernst|ehrlich|tatsächlich|sind sie sicher)",
);
const EXTREMES: readonly (readonly [NonNullable<Cues["extreme"]>, RegExp])[] = [
  [["least", "price"], somewhere("(?:billig|günstig|preiswert)(?:er|e?st)(?:e[mnrs]?)?")],
  [["most", "price"], somewhere("(?:teurer|teuerst)e[mnrs]?")],
  [["least", "time"], somewhere("früh(?:er|e?st)e[mnrs]?|früher")],
  [["most", "time"], somewhere("spät(?:er|est)e[mnrs]?|später(?! als)")],
];
const POSITIONS: readonly (readonly [number, RegExp])[] = [
  [1, somewhere("erste(?:re)?[mnrs]?(?! klasse)|1 te")],
  [2, somewhere("zweite[mnrs]?(?! klasse)|2 te")],
  [3, somewhere("dritte[mnrs]?|3 te")],
  [-1, somewhere("letzte(?:re)?[mnrs]?|d(?:er|ie|as|en) anderen?")],
];

function found<Value>(options: readonly (readonly [Value, RegExp])[], words: string): Value | undefined {
  return options.find(([, pattern]) => pattern.test(words))?.[0];
}

const isShort = (words: string, most: number): boolean => words.split(" ").length <= most;

function modalOf(core: string): Cues["modal"] {
  const listed = found(MODALS, core.replace(/^(?:ja|nein) /, ""));
  return { value: listed ?? (/nicht|kaum/.test(core) ? "unlikely" : "possibly"), isListed: listed !== undefined };
}

function attitudeOf(core: string): Cues["attitude"] {
  const isComplaint = COMPLAINTS.test(core);
  if (!isComplaint && !PRAISE.test(core)) return undefined;
  const rest = core.replace(
    /(?:^| )(?:das|ist|ja|wie|sehr|so|echt|wirklich|aber|ganz|klingt|nicht|viel|zu)(?= |$)/g,
    "",
  );
  return { value: isComplaint === core.includes("nicht") ? "positive" : "negative", isListed: isShort(rest.trim(), 1) };
}

function whOf(core: string): Cues["wh"] {
  if (!WH.test(core) || ABOUT.test(core) || /^(?:wie (?:schön|toll|schade|ärgerlich)|was für ein|wer weiss)/.test(core))
    return undefined;
  const value = found(ATTRIBUTES, core);
  return value
    ? { value, isListed: isShort(core, 4) && !/ (?:sie|ich) /.test(core) }
    : { value: "said", isListed: false };
}

export function cuesOf(text: string): Cues {
  const tokens = tokenise(text);
  const words = tokens.length > MOST_WORDS ? "" : tokens.map(({ word }) => word).join(" ");
  const core = words.replace(MARKERS, "");
  const isAsking = tokens.at(-1)?.mark === "?" || INVERTED.test(core);
  if (!words) return { isAsking };
  return {
    ...(!isAsking && { modal: modalOf(core), attitude: attitudeOf(core) }),
    isAsking,
    wh: whOf(core),
    position: found(POSITIONS, words),
    extreme: found(EXTREMES, words),
    phrase: core || undefined,
    isIncredulous: INCREDULOUS.test(core),
    isTag: TAG.test(core),
    isAbout: ABOUT.test(core),
    isFurther: /\b(?:\d+|eine?n?|zwei|drei|vier|fünf) (?:\S+ )?(?:(?:mehr|länger)\b(?! als)|weitere|zusätzlich)/.test(
      words,
    ),
    isFewer: /\b(?:\d+|eine?n?|zwei|drei|vier|fünf) (?:(?!oder )\S+ )?(?:weniger|kürzer)\b(?! als)/.test(words),
    isMore: /^(?:ach |oh )?(?:und|plus) (?!ich|wir|es|das|zwar|für)/.test(words),
    isAlso: /(?:^| )(?:auch|ausserdem|dazu|zusätzlich|plus)(?= |$)|^(?:nein )?und /.test(words),
    isOnly: ONLY.test(words),
    isNodding: NODDING.test(core),
    isNoting: NOTING.test(words),
  };
}
