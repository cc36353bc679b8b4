// Combines all attempts at one answer into a distribution over its values.
import { sum } from "../../base/sum.ts";
import type { Attempt } from "../readings/reading.ts";
import { Channel } from "./channel.ts";
import { transcribeDate } from "./dates.ts";
import { BREAK, type Code, type Family, type Grammar, LETTERS, listGrammar, nameGrammar, priorOf } from "./grammar.ts";
import { Lattice, type Path, type WeighedPiece } from "./lattice.ts";
import type { ChannelName, SpeechModel } from "./model.ts";
import { type Pooled, pooled } from "./pool.ts";
import { type Found, search } from "./search.ts";
import { GARBLED, isSpelt, transcribeSpelling, transcribeWords } from "./spelling.ts";
import { type Part, type SpokenVocabulary, symbolsOf, type Transcription } from "./transcription.ts";

export interface Utterance extends Pick<Attempt, "hypotheses"> {
  /** The part of the value that it is meant to give. */
  readonly part?: Part;
}

export interface AttemptLattice {
  readonly channel: ChannelName;
  readonly paths: readonly Path[];
  readonly lattice: Lattice;
}

/** Later hypotheses weigh too little to matter, and a longer text is no bare answer. */
const MOST_HYPOTHESES = 10;
const LONGEST_TEXT = 300;
/** For a form that the recorded calls do not have. */
const UNSEEN = 0.02;
/** A caller who is asked for one part mostly gives just that. */
const CUTS = { first: { endAtBreak: 0.9 }, last: { startAtBreak: 0.9 }, both: {} };
/** Two words are seldom just the half of a name. */
const UNCUT = { startAtBreak: 0.001, endAtBreak: 0.001 };
/** Boosts spelt names, since the prior makes an unlisted one about this much less likely than noise. */
const RARE_SPELLING = 10;
/** The chance that a name is one word, by what its question asks for. */
const SINGLE = { first: 0.95, last: 0.95, both: 0.05, any: 0.6 };
/** The exponent in `debiased`, chosen on held-out calls. At 1, only the recogniser's order would rank names. */
const DEBIASING = 0.35;

export class Listener {
  private readonly channels = new Map<ChannelName, Channel>();
  private listed: Grammar | undefined;

  constructor(
    readonly model: SpeechModel,
    readonly vocabulary: SpokenVocabulary,
    private readonly isMonthFirst: boolean,
  ) {}

  name(asked: Part | undefined): Code {
    const { background } = this.model.channels.said;
    const total = sum([...LETTERS].map((letter) => background[letter]));
    const letters = new Map([...LETTERS].map((letter) => [letter, background[letter] / total]));
    this.listed ??= listGrammar(this.model.names.split(" "));
    const valueFor = (symbols: string) => symbols.replace(/\b./g, (initial) => initial.toUpperCase());
    return { family: "name", grammar: nameGrammar(this.listed, letters, SINGLE[asked ?? "any"]), symbolsOf, valueFor };
  }

  transcribe(text: string, channel: ChannelName): Transcription {
    if (channel === "date") return transcribeDate(text, this.vocabulary, this.isMonthFirst);
    return (channel === "said" ? transcribeWords : transcribeSpelling)(text, this.vocabulary);
  }

  wordChances(word: string): Readonly<Record<string, number>> {
    return Object.hasOwn(this.model.words, word) ? this.model.words[word] : {};
  }

  private weigh({ units, pieces }: Transcription, channel: ChannelName): WeighedPiece[] {
    const { forms } = this.model.channels[channel];
    const learnt = units.map(({ word }) => (channel === "date" || channel === "said" ? {} : this.wordChances(word)));
    const left = learnt.map((chances) => 1 - sum(Object.values(chances)));
    const general = pieces.map(({ from, to, symbols, form, literalWeight }) => {
      const weight = (forms[form] ?? (literalWeight || UNSEEN)) * (to === from + 1 ? left[from] : 1);
      return { from, to, symbols, form, literalWeight, weight };
    });
    const own = learnt.flatMap((chances, from) =>
      Object.entries(chances).map(([symbols, weight]) => ({
        from,
        to: from + 1,
        symbols,
        form: "",
        literalWeight: 0,
        weight,
      })),
    );
    return [...general, ...own].sort((a, b) => a.from - b.from);
  }

  /**
   * Divides out part of the prior, which the recogniser has already applied. Otherwise "Clarke" would beat "Clark" for
   * its extra letter, and a rare name would pass for noise.
   */
  private debiased(paths: readonly Path[], { model }: Channel): Path[] {
    const { grammar } = this.name(undefined);
    const priorRatios = paths.map(({ units }) => {
      const symbols = units.map(({ word }) => word).join(BREAK);
      const chance = [...symbols].reduce((p, symbol) => p * (model.background[symbol] ?? 1), 1);
      return priorOf(grammar, symbols) / chance || 1;
    });
    return paths.map(({ units, pieces, probability }, rank) => ({
      units,
      // Only the best hypothesis keeps its garbled pieces, which stand for those of all.
      pieces: rank === 0 ? pieces : pieces.filter(({ form }) => !form.startsWith(GARBLED)),
      probability: (probability * (priorRatios[0] / priorRatios[rank]) ** DEBIASING) / Math.min(1, priorRatios[0]),
    }));
  }

  /** Undefined if nothing was heard, or nothing in the Latin alphabet. */
  hear({ hypotheses, part = "both" }: Utterance, family: Family): AttemptLattice | undefined {
    const usable = hypotheses.filter(
      ({ text, probability }) => probability > 0 && text.length <= LONGEST_TEXT && /^[a-z\d ]+$/.test(symbolsOf(text)),
    );
    const best = usable.toSorted((a, b) => b.probability - a.probability).slice(0, MOST_HYPOTHESES);
    if (best.length === 0) return undefined;
    const name = family !== "name" ? family : isSpelt(best[0].text, this.vocabulary) ? "spelt" : "said";
    const channel = this.channels.get(name) ?? new Channel(this.model.channels[name]);
    this.channels.set(name, channel);
    const asHeard = best.map(({ text, probability }) => {
      const transcription = this.transcribe(text, name);
      return {
        probability: name === "spelt" ? probability * RARE_SPELLING : probability,
        units: transcription.units,
        pieces: this.weigh(transcription, name),
      };
    });
    const paths = name === "said" ? this.debiased(asHeard, channel) : asHeard;
    const cuts = part === "both" && name === "said" && paths[0].units.length > 1 ? UNCUT : CUTS[part];
    return { channel: name, paths, lattice: new Lattice(paths, channel, { ...channel.model.cuts, ...cuts }) };
  }

  propose({ grammar, family }: Code, heard: readonly AttemptLattice[]): Found {
    const lattices = heard.map(({ lattice }) => lattice);
    // An unlisted name has a very low prior, which the final weights largely discount. So names are pruned less.
    return search(grammar, lattices, family === "name" ? 1e-7 : 1e-4);
  }

  pool(code: Code, utterances: readonly Utterance[], denied: readonly string[] = []): Pooled {
    const heard = utterances.flatMap((utterance) => this.hear(utterance, code.family) ?? []);
    const found = heard.length > 0 ? this.propose(code, heard) : undefined;
    if (!found?.candidates.length) return { values: [], support: () => 0 };
    return pooled(found, heard, code, denied, this.model.weights[code.family]);
  }
}
