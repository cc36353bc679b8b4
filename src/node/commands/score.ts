import type { Command } from "commander";
import { type Report, reportOf } from "../../authoring/logs/report.ts";
import { judgeLogs } from "../../authoring/logs/score.ts";
import { columns, figure } from "../columns.ts";
import { addDomainOptions, type DomainOptions, openDomain, startOptions } from "../domain-options.ts";
import { findFiles } from "../find-files.ts";
import { fileLines } from "../lines.ts";
import { logsIn } from "../log-files.ts";
import { Output } from "../output.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends DomainOptions {
  readonly encoding?: string;
  readonly json?: boolean;
  readonly confusions: number;
}

const MEANINGS: Readonly<Record<string, string>> = {
  joint: "turns after which every answer is right",
  wrong: "turns after which a wrong value is believed",
  informed: "stated values that are believed",
  sureAndRight: "stated values that are believed at 0.9 or more",
  rightWhenSure: "beliefs of 0.9 or more that are right",
};

const shown = (share: number | null): string => figure(share ?? Number.NaN);

function* linesOf({ turns, figures, questions, confusions, reliability }: Report, most: number): Generator<string> {
  const names = Object.keys(figures);
  yield `Scored ${turns} turns of the user.`;
  yield "";
  yield* columns(names.map((name) => [name, shown(figures[name])])).map((row, at) => `${row}  ${MEANINGS[names[at]]}`);
  yield "";
  yield* columns([["question", "informed"], ...Object.entries(questions).map(([id, share]) => [id, shown(share)])]);
  yield "";
  const bands = reliability.map((band) => [
    `${band.from} to ${band.to}`,
    band.count,
    figure(band.probability),
    figure(band.right),
  ]);
  yield* columns([["probability", "beliefs", "mean", "right"], ...bands]);
  if (confusions.length > 0) yield "";
  for (const { count, question, believed, wanted, example, place } of confusions.slice(0, most)) {
    yield `${count} × ${question}: ${believed ?? "nothing"}, not ${wanted ?? "nothing"}`;
    yield `    ${place}: ${example}`;
  }
  if (confusions.length > most) yield `There are ${confusions.length - most} more confusions. --confusions shows them.`;
}

async function run(paths: readonly string[], options: Options): Promise<void> {
  const domain = await openDomain(options);
  const files = findFiles(paths, (name) => /\.(jsonl|ndjson)$/i.test(name), "logs");
  const logs = logsIn(new Map(files.map((file) => [file, fileLines(file, options.encoding)])), domain);
  const report = reportOf(await judgeLogs(domain, logs, startOptions(options)));
  await new Output().print(options.json ? [JSON.stringify(report)] : linesOf(report, options.confusions));
}

export function define(program: Command): void {
  const command = program
    .command("score")
    .description("Replay logged dialogues that have the right answers, and tell how well the domain understands them.")
    .argument("<logs...>", "files or folders of JSON lines, with one dialogue on each");
  addDomainOptions(command)
    .option("--encoding <name>", "encoding of a file with no byte order mark (default: utf-8)")
    .option("--confusions <count>", "how many of the commonest confusions to list", wholeNumber(0), 20)
    .option("--json", "print the whole report as JSON")
    .action(run);
}
