// The words that English fragments are made of.
import type { Cue, Cues, Modality } from "../../readings/cues.ts";
import { COMPLAINTS, PRAISE } from "./attitudes.ts";
import { tokenise } from "./tokens.ts";

/** A longer utterance is no fragment. */
const MOST_WORDS = 10;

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
const SUBJECT = "(?:i (?:d |would |should )?)?";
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
const LEANS_AGAINST = somewhere("not|doubt|hardly|scarcely|slim|long shot");
const LEANS_FOR = somewhere("so|likely|probably|should|ought|bound|sure|certain");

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
const INCREDULOUS = whole(
  "(?:what )?(?:really|seriously|honestly|for real|are you (?:sure|serious)|is that so|(?:you re|you are|are you|you must be) (?:kidding|joking)(?: me)?)",
);
const EXTREMES: readonly (readonly [NonNullable<Cues["extreme"]>, RegExp])[] = [
  [["least", "price"], somewhere("cheaper|cheapest|(?:less|least) expensive")],
  [["most", "price"], somewhere("dearer|pricier|(?:more|most) expensive")],
  [["least", "time"], somewhere("earlier|earliest|sooner|the early one")],
  [["most", "time"], somewhere("later(?! than)|latest|the late one")],
];
const POSITIONS: readonly (readonly [number, RegExp])[] = [
  [1, somewhere("first(?! class)|1 st|former")],
  [2, somewhere("second|2 nd")],
  [3, somewhere("third|3 rd")],
  [-1, somewhere("last|latter|other one")],
];

const firstMatch = <T>(options: readonly (readonly [T, RegExp])[], words: string) =>
  options.find(([, pattern]) => pattern.test(words))?.[0];

const countOf = (words: string): number => words.split(" ").filter(Boolean).length;

function modalOf(core: string): Cue<Modality> {
  const listed = firstMatch(MODALS, core) ?? firstMatch(MODALS, core.replace(DEGREES, ""));
  if (listed) return { value: listed, isListed: true };
  return {
    value: LEANS_AGAINST.test(core) ? "unlikely" : LEANS_FOR.test(core) ? "probably" : "possibly",
    isListed: false,
  };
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
  const words = tokens.length > MOST_WORDS ? "" : tokens.map(({ word }) => word.replaceAll("'", "")).join(" ");
  const core = words.replace(MARKERS, "");
  const isAsking = tokens.some(({ mark }) => mark === "?") || INVERTED.test(core);
  if (words === "") return { isAsking };
  return {
    isAsking,
    modal: isAsking ? undefined : modalOf(core),
    attitude: isAsking ? undefined : attitudeOf(words, core),
    wh: whOf(words, core, isAsking),
    extreme: firstMatch(EXTREMES, words),
    position: firstMatch(POSITIONS, words),
    phrase: core || undefined,
    isTag: TAG.test(core),
    isIncredulous: INCREDULOUS.test(core),
    isAbout: /^(?:ok |okay )?(?:what|how) about /.test(core),
    isMore: /^(?:oh )?(?:and|plus) (?!make|it|we|i|for|that|there)/.test(words),
    isAlso: /\b(?:also|too|as well|add|plus)\b|^(?:no )?and\b/.test(words),
  };
}
