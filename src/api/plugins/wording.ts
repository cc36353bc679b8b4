// Functions on words: joining sentences, and finding the cue before a mention.
import { membersOf, NONE, textValue } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

/** All the arguments and their members, with spaces between. None if there is nothing to join. */
export const joined: DomainFunction = {
  pure: true,
  call(args) {
    const texts = args.flatMap(membersOf).map(({ text }) => text);
    return texts.length > 0 ? textValue(texts.join(" ")) : NONE;
  },
};

/**
 * `cueOf(Words, Term, Cues…)` is the cue that ends nearest before the term, and of two such the longer. It looks no
 * further back than the previous term of the same kind.
 */
export const cueOf: DomainFunction = {
  pure: true,
  call([words = NONE, term = NONE, ...cues]) {
    const at = words.folded.indexOf(term.folded);
    if (at <= 0) return NONE;
    const kind = term.folded.slice(0, term.folded.indexOf("(") + 1);
    const before = words.folded.slice(0, at);
    const stretch = ` ${before.slice(Math.max(0, before.lastIndexOf(kind)))}`;
    let best = { cue: NONE, end: 0, length: 0 };
    for (const cue of cues.flatMap(membersOf)) {
      const { length } = cue.folded;
      const start = stretch.lastIndexOf(` ${cue.folded} `);
      const end = start + length;
      if (start >= 0 && (end > best.end || (end === best.end && length > best.length))) best = { cue, end, length };
    }
    return best.cue;
  },
};
