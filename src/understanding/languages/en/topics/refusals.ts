// The ways to say that something is not wanted. They are matched against words in which "don't" is "do not".

const UNDO = String.raw`(?:cancel\w*|unbook|call (?:\w+ ){0,3}off)\b`;
export const CALLING_OFF = new RegExp(String.raw`\b${UNDO}`);

const AGAINST =
  "stop|halt|block|freeze|suspend|pause|prevent|end|terminate|abort|discontinue|undo|reverse|revert|revoke|recall|retract|withdraw|void|annul|delete|remove|scrap|drop|reject|refuse|decline|dispute|contest|challenge|refund|reclaim";
/** As a verb it opens a clause or follows "to" or a subject, and so "the bus stop" and "at the end" are none. */
const BEFORE_VERB = String.raw`(?<=^|, |\b(?:to|please|i|we|you|and|just|me|can|must|about) )`;
export const OPPOSITION = new RegExp(
  String.raw`${BEFORE_VERB}(?:${AGAINST})(?:\w?ing)? (?!off\b|by\b|at\b|in\b|of\b)\w|\b(?:refund|reversal|stop|block|hold) (?:of|on|for) (?:a|an|the|my|this|that)\b|\b(?:stopped|blocked|reversed|refunded|undone)\b`,
);

const HEDGE = String.raw`(?:(?:\w+ly|just|even|still) )?`;
/** "What if I don't want it" supposes, and refuses nothing. */
const SPEAKER = String.raw`(?:(?<!\b(?:if|when|that|which|why|what) )\b(?:i|we) |(?<=^|, |\b(?:no|but|and|sorry) ))${HEDGE}`;
const UNWILLING = [
  `(?:do not|will not|no longer) ${HEDGE}(?:think (?:i|we) )?(?:want|wanna|need|wish)`,
  `did not ${HEDGE}(?:want|mean|ask) to`,
  `(?:am|'m|are|'re|was) not ${HEDGE}(?:trying|looking|calling|ringing|asking) (?:to|for)`,
  "(?:would|'d) (?:rather not|prefer not|not like)",
].join("|");
/** "I don't want to forget my pills" wants something done about them. */
const MISHAP = "(?: to)? (?:forget|miss|lose|be late|run out|oversleep)";
/** "Don't know my number" and "don't forget to" forbid nothing. */
const NO_COMMAND =
  "i|we|you|they|know|have|think|remember|recall|understand|see|get|mind|care|feel|like|worry|suppose|let|forget|want|need";

export const REFUSAL = new RegExp(
  [
    String.raw`${SPEAKER}(?:${UNWILLING})\b(?!${MISHAP})`,
    String.raw`\bno need (?:to|for)\b`,
    String.raw`(?<=^|, |\b(?:please|no|but|and) )do not (?!(?:${NO_COMMAND})\b)\w+`,
    String.raw`(?:(?<=^|, |\b(?:it|but|and) )not (?:to |a )?|\b(?:rather than|instead of|without) )${UNDO}`,
  ].join("|"),
);
