// The words that English fragments are made of.
import type { Cue, Cues, Modality } from "../../readings/cues.ts";
import type { Token } from "../../text/tokens.ts";
import { COMPLAINTS, PRAISE } from "./attitudes.ts";
import { tokenise } from "./tokens.ts";

/** A longer utterance is no fragment. */
const MOST_WORDS = 10;
const MOST_IN_IDIOM = 6;

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);
const somewhere = (pattern: string) => new RegExp(`\\b(?:${pattern})\\b`);
const atEnds = (pattern: string) => new RegExp(`^(?:(?:${pattern})(?: |$))+|(?: (?:${pattern}))+$`, "g");

/** Words round a fragment that leave its meaning as it is. */
const MARKERS = atEnds(
  "oh+|ooh|aw|ah|u[hm]+|erm?|hmm+|well|and|but|so|wait|hang on|hold on|gosh|mm+|hey|sorry|actually|then|though|exactly|please|thanks|thank you|cheers|mate",
);
const DEGREES = atEnds("most|very much|very|quite|pretty|highly|rather|fairly|really|more than|yes|yeah|no|ok|okay");
const ROUND_WH = atEnds(
  "ok|okay|like|round about|about|roughly|precisely|again|ever|on earth|not|(?:is|was) (?:that|it)|(?:would|will) that be|that|did you say|at|on|in|to|from|with|by|for",
);
const EXCLAIMING =
  /\b(?:that|it|s|is|sounds|looks|seems|all|what|how|such|an?|bit|so|way|too|just|absolutely|totally|ever|jolly|real|really|very|pretty|quite|rather|even|not|no|can|far from|hardly|at all|news|stuff|(?:to|for) me|much|far)\b/g;

const SUPPOSING = "think|guess|suppose|expect|believe|imagine|reckon|hope|assume|say";
const SUBJECT = "(?:i )?(?:d |would |should )?";
const MODALS: readonly (readonly [Modality, RegExp])[] = [
  [
    "unlikely",
    whole(
      `${SUBJECT}(?:(?:probably|likely|presumably|maybe|perhaps|possibly|hopefully|${SUPPOSING}) not|(?:very much |really |rather )?doubt (?:it|that)|unlikely|not (?:very )?likely|doubtful|rarely|seldom|(?:do|should|would) not (?:${SUPPOSING}) so)`,
    ),
  ],
  ["never", whole("(?:definitely|certainly|absolutely|of course|surely|obviously) not|never")],
  [
    "probably",
    whole(
      `probably|likely|presumably|usually|hopefully|almost (?:certainly|definitely|surely)|in all (?:likelihood|probability)|${SUBJECT}(?:${SUPPOSING}) so|i (?:think|guess|suppose|reckon)|(?:chances|odds) are`,
    ),
  ],
  [
    "possibly",
    whole(
      "(?:maybe|perhaps|possibly|sometimes|conceivably|potentially|(?:it )?(?:could|might) be|(?:i|we) (?:might|may)|(?:sort|kind) of)(?: so| i (?:suppose|guess))?",
    ),
  ],
  [
    "certainly",
    whole(
      "(?:definitely|certainly|absolutely|surely|undoubtedly|obviously|clearly|naturally|always|for (?:sure|certain)|(?:no|without|without a) (?:doubt|question))(?: so)?",
    ),
  ],
];
const NEGATION = somewhere("no|not|never|nothing|none|neither|nor|nah|nope");
const HEDGE = somewhere(
  `(?:i|d|would|should|not|dare) (?:${SUPPOSING}|thought|have thought|wager|bet|count|bank)|daresay|may|might|could|should be|ought|maybe|perhaps|possib[a-z]+|probab[a-z]+|(?:un)?likel[a-z]+|(?<!(?:no|not a) )chances?|odds|doubt[a-z]*|depends|seems?|hardly|(?:sort|kind) of`,
);
const LEANINGS: readonly (readonly [Modality, RegExp])[] = [
  ["certainly", somewhere("(?:no|without|beyond|not a)(?: [a-z]+){0,4} (?:doubt|question)|guaranteed|dead cert")],
  ["never", somewhere("(?:no|not a|fat) chance")],
  ["unlikely", somewhere("not|doubts?|doubtful|hardly|scarcely|slim|remote|little|against|long shot")],
  [
    "probably",
    somewhere(`so|likely|probably|should|ought|bound|sure|certain|good|safe|daresay|wager|bet|${SUPPOSING}`),
  ],
];
const PROPOSING = somewhere("instead|rather|maybe|perhaps|or|make (?:it|that)|please");

/** The first that occurs counts, so "how much later" asks for a time. */
const ATTRIBUTES: readonly (readonly [string, RegExp])[] = [
  ["reason", somewhere("why|whyever|how come|how so|how s that|what(?:ever)? for|earth for|reason|because")],
  ["date", somewhere("day|date|night|evening")],
  ["time", somewhere("when|time|hour|oclock|later?|early|earlier|soon|sooner")],
  ["price", somewhere("how much|price|cost|costing|fare|cheap|expensive|dear|pricey|money|dollars|pounds|damage")],
  ["number", somewhere("how (?:many|big|large)")],
  ["place", somewhere("where|whereabouts|place|city|town|airport|part|room")],
  ["person", somewhere("who|whom|whose")],
];
const WH = somewhere("when|what|whatever for|which|whose|where|whereabouts|who|whom|why|whyever|how");
const NOT_WH = somewhere("(?:what|how) about|what (?:an?|else)|who knows|(?:sure|yes|yeah) why not");
const FINITE = somewhere("is|are|s|do|does|can|i|you");
const INVERTED = /^(?:is|are|do|does|did|can|could|will|would|have) (?:it|that|this|there|you|i|we)\b/;
const TAG = whole(
  "(?:(?:is|does|will) that (?:be )?|that |all |if that s |(?:have|did|do|are) you |you )?(?:sounds? )?(?:ok|okay|k|right|correct|alright|all right|yes|yeah|yep|agreed|deal|(?:got|get) (?:it|that)|see|understood|understand|follow|with me|fine|good|cool|clear|makes? sense|work)(?: (?:with|by|for) you)?",
);
const NODDING = whole("(?:(?:ok|okay|k|right|alright|all right|uh huh|mhm|fine|fair enough|got it)(?: |$))+");
const NOTING = whole(
  "(?:(?:ok|okay|right) )?(?:i see|i understand|understood|noted|good to know|makes sense)(?: ok| okay)?",
);
const COUNT =
  "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)";
const SOME = `(?:${COUNT}|an?) (?!or |no )[a-z]+`;
const FURTHER = somewhere(
  `(?:${COUNT} (?:more|extra|additional)|${SOME} (?:more|extra|longer))(?! than)|an (?:extra|additional)|another (?:${COUNT}|hour|day|night|week|month)`,
);
const FEWER = somewhere(`(?:${COUNT} (?:less|fewer)|${SOME} (?:less|fewer|shorter))(?! than)`);
/** Not the "just" of "I just remembered". */
const ONLY =
  /^(?:no |(?:make )?it (?:s |is )?)?(?:just|only) (?![a-z]+ed\b)|\b(?:just|only) (?:want|need)\b| (?:only|instead)$/;
const INCREDULOUS = whole(
  "(?:what )?(?:really|seriously|honestly|for real|are you (?:sure|serious)|is that so|(?:you re|you are|are you|you must be) (?:kidding|joking)(?: me)?)",
);
const EXTREMES: readonly (readonly [NonNullable<Cues["extreme"]>, RegExp])[] = [
  [["least", "price"], somewhere("cheaper|cheapest|(?:less|least) expensive")],
  [["most", "price"], somewhere("dearer|pricier|(?:more|most) expensive")],
  [["least", "time"], somewhere("earlier|earliest|sooner|the early one")],
  [["most", "time"], somewhere("later(?! than)|latest|the late one")],
];
/** Not the rank in "first class", "on the second" or "the third of May". */
const ranked = (pattern: string) =>
  new RegExp(
    `(?:^|(?<!\\b(?:on|from|until|back) )\\bthe )(?:${pattern})(?: ones?\\b| option| choice| is\\b| sounds| would| will|$)`,
  );
const POSITIONS: readonly (readonly [number, RegExp])[] = [
  [1, ranked("first|1 st|former")],
  [2, ranked("second|2 nd")],
  [3, ranked("third|3 rd")],
  [-1, ranked("last|latter|other")],
];

const firstMatch = <T>(options: readonly (readonly [T, RegExp])[], words: string) =>
  options.find(([, pattern]) => pattern.test(words))?.[0];

const countOf = (words: string): number => words.split(" ").filter(Boolean).length;

const plain = ({ word }: Token): string => word.replaceAll("'", "");

function clausesOf(tokens: readonly Token[]): string[] {
  const marked = tokens.map((token) => plain(token) + (token.mark ? "," : "")).join(" ");
  return marked.split(/, ?/).map((clause) => clause.replace(MARKERS, ""));
}

const listedModal = (words: string) => firstMatch(MODALS, words) ?? firstMatch(MODALS, words.replace(DEGREES, ""));

/** One doubtful clause hedges the whole reply, but one sure clause does not make it sure. */
function modalOf(core: string, clauses: readonly string[]): Cue<Modality> {
  const listed =
    listedModal(core) ?? clauses.map(listedModal).find((each) => each && each !== "certainly" && each !== "never");
  return listed
    ? { value: listed, isListed: true }
    : { value: firstMatch(LEANINGS, core) ?? "possibly", isListed: false };
}

function attitudeOf(words: string, core: string): Cues["attitude"] {
  const found = [COMPLAINTS, PRAISE].map((pattern) => pattern.exec(words)?.[0]);
  const word = found[0] ?? found[1];
  if (!word || /\bgood (?:morning|afternoon|evening|night|bye)\b/.test(words)) return undefined;
  const isNegated = /\b(?:not|hardly|far from|no good)\b/.test(words);
  const isListed = countOf(core.replace(word, "").replace(EXCLAIMING, "")) < 2;
  return { value: (found[0] === undefined) === isNegated ? "negative" : "positive", isListed };
}

function whOf(words: string, core: string, isAsking: boolean): Cues["wh"] {
  if (!WH.test(words) || NOT_WH.test(words)) return undefined;
  const rest = core.replace(ROUND_WH, "");
  const noun = isAsking ? /^(?:which|what) (?!ones?$|now$)([a-z]+)$/.exec(rest)?.[1] : undefined;
  const named = firstMatch(ATTRIBUTES, words) ?? noun ?? (/\bwhich\b/.test(words) ? "identity" : undefined);
  if (!named) return { value: /^how\b/.test(rest) ? "manner" : "said", isListed: false };
  const isExclamation = !isAsking && /^how (?:expensive|dear|pricey|late|early)$/.test(rest);
  const isShort = countOf(rest.replace(/^(?:how|what (?:sort|kind) of) /, "")) < 3 && !FINITE.test(rest);
  return { value: named, isListed: isShort && !isExclamation };
}

export function cuesOf(text: string): Cues {
  const tokens = tokenise(text);
  const words = tokens.length > MOST_WORDS ? "" : tokens.map(plain).join(" ");
  const core = words.replace(MARKERS, "");
  const isAsking = tokens.some(({ mark }) => mark === "?") || INVERTED.test(core);
  if (words === "") return { isAsking };
  const isShort = countOf(core) <= MOST_IN_IDIOM;
  const clauses = clausesOf(tokens);
  return {
    isAsking,
    modal: isAsking ? undefined : modalOf(core, clauses),
    attitude: isAsking ? undefined : attitudeOf(words, core),
    wh: whOf(words, core, isAsking),
    extreme: firstMatch(EXTREMES, words),
    position: clauses.map((clause) => firstMatch(POSITIONS, clause)).find(Boolean),
    phrase: core || undefined,
    isEchoing: isAsking && isShort && !PROPOSING.test(core) && !INVERTED.test(core) && !WH.test(core),
    isShort,
    isNegated: NEGATION.test(words),
    isHedged: HEDGE.test(words),
    isTag: TAG.test(core),
    isIncredulous: INCREDULOUS.test(core),
    isAbout: /^(?:ok |okay )?(?:what|how) about /.test(core),
    isMore: /^(?:oh )?(?:and|plus) (?!make|it|we|i|for|that|there)/.test(words),
    isFurther: FURTHER.test(words),
    isFewer: FEWER.test(words),
    isAlso: /\b(?:also|too|as well|add|plus)\b|^(?:no )?and\b/.test(words),
    isOnly: ONLY.test(core),
    isNodding: NODDING.test(core),
    isNoting: NOTING.test(core),
  };
}
