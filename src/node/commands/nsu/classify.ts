import type { Command } from "commander";
import { fail, InputError, warning } from "../../../base/diagnostic.ts";
import type { Classification, NsuClassifier } from "../../../understanding/nsu/index.ts";
import { type PlacedItem, readItems } from "../../nsu-corpus.ts";
import { openNsuClassifier } from "../../nsu-model.ts";
import { Output } from "../../output.ts";
import { report } from "../../terminal.ts";
import { encodingOption, modelOption } from "./options.ts";

interface Options {
  readonly json?: boolean;
  readonly givenAntecedent?: boolean;
  readonly onlyNsus?: boolean;
  readonly model?: string;
  readonly encoding?: string;
}

const QUOTED_LENGTH = 40;

function classify({ item, span }: PlacedItem, classifier: NsuClassifier, given?: boolean): Classification {
  if (!given) return classifier.classify(item);
  if (typeof item.antecedent !== "number") {
    fail(
      "nsu-antecedent",
      'With --given-antecedent, each item needs a number as its "antecedent".',
      span,
      "1 is the last utterance of the context.",
    );
  }
  try {
    return classifier.classifyGiven(item, item.antecedent);
  } catch (cause) {
    throw cause instanceof InputError ? cause.at(span) : cause;
  }
}

function jsonLine({ item }: PlacedItem, { label, probabilities, antecedent, reading }: Classification): string {
  // Seven places keep the lines short and quick to write.
  const rounded: Record<string, number> = { ...probabilities };
  for (const name in rounded) rounded[name] = Math.round(rounded[name] * 1e7) / 1e7;
  return JSON.stringify({ id: item.id, label, probabilities: rounded, antecedent, reading });
}

function row(line: string | number, label: string, probability: string, words: string): string {
  return `${String(line).padStart(5)}  ${label.padEnd(20)}  ${probability.padStart(4)}  ${words.replace(/\s/g, " ")}`;
}

function tableLine({ item, span }: PlacedItem, { label, probabilities, antecedent, reading }: Classification): string {
  const said = `${item.speaker}: ${item.text}`;
  if (label === "NoNsu") return row(span.line, "", "", said);
  const characters = [...(item.context[item.context.length - antecedent]?.text ?? "")];
  const quoted =
    characters.length > QUOTED_LENGTH ? `…${characters.slice(1 - QUOTED_LENGTH).join("")}` : characters.join("");
  const pointer = antecedent > 0 ? `  ← ${antecedent} back: ${quoted}` : "";
  return row(span.line, reading ? `${label} ${reading}` : label, probabilities[label].toFixed(2), said + pointer);
}

function* lines(items: Iterable<PlacedItem>, classifier: NsuClassifier, options: Options): Generator<string> {
  let count = 0;
  for (const placed of items) {
    const result = classify(placed, classifier, options.givenAntecedent);
    if (count++ === 0 && !options.json) yield row("line", "class", "p", "utterance  ← antecedent");
    if (options.onlyNsus && result.label === "NoNsu") continue;
    yield (options.json ? jsonLine : tableLine)(placed, result);
  }
  if (count === 0) report([warning("nsu-empty", "The input has no utterances.")]);
}

export function define(nsu: Command): void {
  nsu
    .command("classify")
    .description("Say which utterances are NSUs, what each responds to, and of what class it is.")
    .argument("<file>", 'a transcript of "Name: words" lines, a CSV or TSV log, or JSON lines; - is the standard input')
    .option("--json", "print a JSON line for each utterance, with the whole distribution")
    .option("--given-antecedent", 'each item is known to be an NSU, and has an "antecedent"')
    .option("--only-nsus", "leave out the other utterances")
    .addOption(modelOption())
    .addOption(encodingOption())
    .action(async (file: string, options: Options) => {
      const classifier = await openNsuClassifier(options.model);
      await new Output().print(lines(await readItems(file, options.encoding), classifier, options));
    });
}
