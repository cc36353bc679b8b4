// Moves, cues and prompts as the terms that rules read.
import { atom, numberValue, setValue, term, type Value } from "../../../base/value.ts";
import type { Cue, Cues } from "../../../understanding/readings/cues.ts";
import type { Answer, Move, Prompt, Reading } from "../../../understanding/readings/reading.ts";

/** A number only if it prints as it is written, so that the code 007 keeps its noughts. */
export function answerValue(written: string): Value {
  const number = numberValue(Number(written));
  return /^-?\d{1,15}(?:\.\d+)?$/.test(written) && number.text === written ? number : atom(written);
}

const about = (name: string, { question, value }: Answer): Value => term(name, [atom(question), answerValue(value)]);

function termsOfMove(move: Move): Value[] {
  switch (move.type) {
    case "answer":
      return move.pooled ? [about("answer", move), atom("pooled")] : [about("answer", move)];
    case "refuse":
      return [about("refuse", move)];
    case "either":
      return [term("either", [atom(move.question), setValue(move.values.map(answerValue))])];
    case "unusable":
      return [term("unusable", [atom(move.question), atom(move.problem)])];
    case "change":
      return [term("change", [atom(move.question)])];
    case "ask":
      return [term("ask", [atom(move.question), ...(move.value === undefined ? [] : [answerValue(move.value)])])];
    case "pick":
      return [term("pick", [numberValue(move.position)])];
    case "request":
      return [term("request", [atom(move.what)])];
    case "start":
      return [term("start", [atom(move.task)])];
    default:
      return [atom(move.type)];
  }
}

/** A turn's answers are for one task. If the one in focus has some, the new one asks its questions itself. */
export function readingValue({ moves, before = [] }: Pick<Reading, "moves" | "before">): Value {
  if (before.every(({ type }) => type === "yes")) return setValue([...before, ...moves].flatMap(termsOfMove));
  const starts = moves.filter(({ type }) => type === "start");
  return setValue([...[...before, ...starts].flatMap(termsOfMove), atom("replying")]);
}

export function promptValue({ stage, asked, shown, offered }: Prompt): Value {
  return setValue([
    term("stage", [atom(stage)]),
    ...asked.map((question) => term("asked", [atom(question)])),
    ...shown.map((answer) => about("shown", answer)),
    ...offered.map((answer) => about("offered", answer)),
  ]);
}

function cueTerms(name: string, cue: Cue<string> | undefined): Value[] {
  if (!cue) return [];
  const named = term(name, [atom(cue.value)]);
  return [cue.isListed ? named : term("hint", [named])];
}

/** `mentions` are the values that the utterance has, of any kind. */
export function cuesValue(cues: Cues, mentions: readonly string[]): Value {
  const { extreme, position, phrase } = cues;
  const flags = {
    about: cues.isAbout,
    more: cues.isMore,
    further: cues.isFurther,
    fewer: cues.isFewer,
    also: cues.isAlso,
    only: cues.isOnly,
    nodding: cues.isNodding,
    noting: cues.isNoting,
  };
  return setValue([
    ...cueTerms("modal", cues.modal),
    ...cueTerms("attitude", cues.attitude),
    ...cueTerms("wh", cues.wh),
    ...(extreme ? [term("extreme", extreme.map(atom))] : []),
    ...(position ? [term("position", [numberValue(position)])] : []),
    ...Object.entries(flags).flatMap(([name, isSet]) => (isSet ? [atom(name)] : [])),
    ...mentions.map((value) => term("mention", [answerValue(value)])),
    ...(phrase ? [term("phrase", [atom(phrase)])] : []),
  ]);
}
