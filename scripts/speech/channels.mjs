// Learns the channels and the recogniser's words for letters, by expectation maximisation.
import { sum } from "../../src/base/sum.ts";
import { DATE_SYMBOLS } from "../../src/understanding/speech/dates.ts";
import { BREAK, DIGITS, LETTERS } from "../../src/understanding/speech/grammar.ts";
import { symbolsOf, UNKNOWN } from "../../src/understanding/speech/transcription.ts";
import { align } from "./align.mjs";
import { codeOf } from "./calls.mjs";

const ALPHABET = `${LETTERS}${DIGITS}+${BREAK}`;
const ALPHABETS = { code: ALPHABET, spelt: ALPHABET, said: ALPHABET, date: DATE_SYMBOLS };
/** Letters sound the same in a postcode and in a name. */
const SHARED = { code: ["code", "spelt"], spelt: ["code", "spelt"], said: ["said"], date: ["date"] };
const ROUNDS = 5;

const table = (keys, value) => Object.fromEntries([...keys].map((key) => [key, value(key)]));
const rounded = (number) => Number(number.toPrecision(3));

/** Numbers by paths of keys. */
class Counts extends Map {
  add(amount, key, ...rest) {
    if (rest.length === 0) return this.set(key, (this.get(key) ?? 0) + amount);
    if (!this.has(key)) this.set(key, new Counts());
    return this.get(key).add(amount, ...rest);
  }
  of = (key) => this.get(key) ?? new Counts();
  at = (key) => this.get(key) ?? 0;
  get total() {
    return sum([...this.values()].map((value) => value.total ?? value));
  }
}

function firstChannel(alphabet) {
  return {
    background: table(alphabet, () => 1 / alphabet.length),
    heardAs: table(alphabet, (said) => ({ [said]: 0.85, "*": 0.08, "": said === BREAK ? 0.9 : 0.07 })),
    inserted: table(alphabet, () => 0.05),
    forms: {},
    cuts: { startAtBreak: 0.03, start: 0.01, endAtBreak: 0.1, end: 0.01 },
    stray: 0.05,
  };
}

function expect(answers, listener) {
  const counts = new Counts();
  // The values in which each word stood for each symbol.
  const witnesses = new Map();
  for (const { family, value, attempts } of answers) {
    const symbols = codeOf(family, listener).symbolsOf(value);
    for (const attempt of attempts) {
      const { channel, lattice, paths } = listener.hear(attempt, family) ?? {};
      if (!lattice) continue;
      const add = (amount, ...keys) => amount > 1e-4 && counts.add(amount, channel, ...keys);
      const isSpelling = SHARED[channel].length > 1;
      const pathOf = new Map(paths.flatMap((path) => path.pieces.map((piece) => [piece, path])));
      const shares = new Counts();
      const related = align(lattice, symbols, {
        arc({ from, symbol, piece }, said, p) {
          if (p < 1e-4) return;
          const heard = lattice.channel.symbols[symbol];
          if (from === 0) return;
          if (piece?.from === 0) shares.add(p, pathOf.get(piece));
          if (piece) add(p, "used", piece.form);
          if (heard) add(p, ...(said === undefined ? ["inserted", heard] : ["heardAs", said, heard]));
          if (!isSpelling || !said || piece?.symbols.length !== 1 || piece.to > piece.from + 1) return;
          const { word } = pathOf.get(piece).units[piece.from];
          counts.add(p, "words", word, said);
          if (p > 0.2) witnesses.set(`${word} ${said}`, new Set(witnesses.get(`${word} ${said}`)).add(value));
        },
        deleted: (said, p) => add(p, "heardAs", said, ""),
        cut: (name, p) => add(p, "cuts", name),
      });
      for (const [{ pieces, units }, share] of shares) {
        for (const { form, from, to } of pieces) {
          const learnt = isSpelling && to === from + 1 && listener.wordChances(units[from].word);
          add(share * (1 - sum(Object.values(learnt || {}))), "offered", form);
        }
        for (const { word } of isSpelling ? units : []) counts.add(share, "seen", word);
      }
      add(1, "attempts", "all");
      add(related, "attempts", "related");
      for (const symbol of symbols) add(related, "said", symbol);
    }
  }
  return { counts, witnesses };
}

function maximiseChannel(name, counts) {
  const alphabet = ALPHABETS[name];
  const own = counts.of(name);
  const pooled = (symbol, ...path) =>
    (symbol === BREAK ? [name] : SHARED[name]).map((each) => path.reduce((at, key) => at.of(key), counts.of(each)));
  const said = own.of("said");
  const background = table(alphabet, (symbol) => rounded((said.at(symbol) + 20) / (said.total + 20 * alphabet.length)));
  const edits = (symbol, heard) => sum(pooled(symbol, "heardAs", symbol).map((row) => row.at(heard)));
  const symbols = [...alphabet].filter((symbol) => symbol !== BREAK);
  const all = sum(symbols.flatMap((symbol) => [...alphabet, ""].map((heard) => edits(symbol, heard))));
  const [kept, lost] = [(symbol) => symbol, () => ""].map((as) => sum(symbols.map((s) => edits(s, as(s)))) / all);
  const heardAs = table(alphabet, (symbol) => {
    // Each symbol starts with 20 cases like the average. A confusion is discounted, since one call repeats its own.
    const prior = { [symbol]: 20 * kept, "": 20 * lost };
    const seen = table([...alphabet, ""], (heard) => edits(symbol, heard));
    const total = sum(Object.values(seen)) + 20;
    const row = Object.entries(seen).map(([heard, count]) => [
      heard,
      heard in prior ? count + prior[heard] : count - 0.4,
    ]);
    const chances = row.filter(([, count]) => count > 0.1).map(([heard, count]) => [heard, rounded(count / total)]);
    const left = 1 - sum(chances.map(([, chance]) => chance));
    return { ...Object.fromEntries(chances), "*": rounded(Math.max(left, 0.003) * (symbol === BREAK ? 0.1 : 1)) };
  });
  const rate = own.of("inserted").total / said.total;
  const inserted = table([...alphabet, UNKNOWN], (symbol) => {
    if (symbol === UNKNOWN) return 0;
    return rounded(
      Math.min(0.5, (own.of("inserted").at(symbol) + 100 * rate) / (said.total * background[symbol] + 100)),
    );
  });
  const offered = [...own.of("offered")].filter(([form, count]) => form !== "" && count >= 5);
  const forms = Object.fromEntries(
    offered.map(([form, n]) => [form, rounded((own.of("used").at(form) + 0.1) / (n + 0.5))]),
  );
  const cuts = table(["startAtBreak", "start", "endAtBreak", "end"], (cut) => {
    const places = cut.endsWith("Break") ? said.at(BREAK) : said.total - said.at(BREAK);
    return rounded((own.of("cuts").at(cut) + 1) / places);
  });
  const attempts = own.of("attempts");
  return {
    background,
    heardAs,
    inserted,
    forms,
    cuts,
    stray: rounded(1 - attempts.at("related") / (attempts.at("all") + 2)),
  };
}

/** A word is learnt only if it stood for the symbol in two different values, and never if it is part of a caller's name. */
function maximiseWords({ counts, witnesses }, answers) {
  const names = new Set(
    answers.flatMap(({ family, value }) => (family === "name" ? symbolsOf(value).split(BREAK) : [])),
  );
  const words = [...counts.of("words")].filter(([word]) => /^[a-z]{2,}$|^\+$/.test(word) && !names.has(word));
  const entries = words.map(([word, row]) => {
    const sure = [...row].filter(([symbol]) => witnesses.get(`${word} ${symbol}`)?.size >= 2);
    const chances = sure.map(([symbol, count]) => [symbol, rounded(count / (counts.of("seen").at(word) + 1.5))]);
    return [word, Object.fromEntries(chances.filter(([, chance]) => chance >= 0.05))];
  });
  return Object.fromEntries(entries.filter(([, chances]) => Object.keys(chances).length > 0).sort());
}

export function learnChannels(answers, names, listenerOf) {
  let model = { channels: table(Object.keys(ALPHABETS), (name) => firstChannel(ALPHABETS[name])), words: {}, names };
  for (let round = 0; round < ROUNDS; round++) {
    const expected = expect(answers, listenerOf(model));
    const channels = table(Object.keys(ALPHABETS), (name) => maximiseChannel(name, expected.counts));
    model = { channels, words: maximiseWords(expected, answers), names };
  }
  return model;
}
