import { type Command, Option } from "commander";
import { toDot } from "../../authoring/graph/dot.ts";
import { toSvg } from "../../authoring/graph/svg.ts";
import { type GraphView, graphOf, type Selection, type Traced, VIEWS } from "../../authoring/graph/views.ts";
import { replay } from "../../authoring/replay/step.ts";
import type { Entry } from "../../authoring/transcripts/transcript.ts";
import { fail } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { State } from "../../engine/runtime/state.ts";
import { addDomainOptions, type DomainOptions, openDomain } from "../domain-options.ts";
import { GRAPH_HELP } from "../help.ts";
import { startFor, transcriptFor } from "../replay/options.ts";
import type { TranscriptOptions } from "../transcript-file.ts";
import { addTranscriptOptions } from "../transcript-options.ts";
import { wholeNumber } from "../whole-number.ts";
import { subjectOf } from "../workbench/subject.ts";

interface GraphOptions extends DomainOptions, Selection, Pick<TranscriptOptions, "encoding" | "speakers"> {
  readonly view?: GraphView;
  readonly turn?: number;
  readonly format?: "svg" | "dot";
  readonly output?: string;
}

function* firstOf(entries: Iterable<Entry>, count = Infinity): Generator<Entry> {
  let left = count;
  for (const entry of count > 0 ? entries : []) {
    yield entry;
    if (--left === 0) return;
  }
}

async function turnOf(domain: Domain, path: string | undefined, options: GraphOptions): Promise<Traced> {
  const { turn } = options;
  const transcript = path === undefined ? undefined : await transcriptFor(domain, path, options);
  const dialogue = await startFor(domain, transcript, options, { explain: true, effects: "skip" });
  let last = 0;
  let states: State[] = [];
  await replay(dialogue, firstOf(transcript?.entries ?? [], turn), ({ number }) => {
    last = number;
    states = [dialogue.state, states[0]];
  });
  if (turn !== undefined && turn > last) {
    fail(
      "bad-option",
      `There is no turn ${turn}: ${path ? `${path} has ${plural(last, "turn")}` : "give a transcript"}.`,
    );
  }
  return { before: states[1], state: dialogue.state, trace: dialogue.last.trace ?? [] };
}

async function run(files: readonly string[], given: GraphOptions): Promise<void> {
  const [options, path] = subjectOf(files, given);
  const { view = path === undefined && options.turn === undefined ? "domain" : "network", focus, output } = options;
  const domain = await openDomain(options);
  const turn = view === "domain" ? undefined : await turnOf(domain, path, options);
  const graph = graphOf(view, domain, turn, options);
  if (focus !== undefined && graph.size === 0) {
    const names = graphOf(view, domain, turn, { all: options.all }).vertices.map(({ name }) => name);
    const hint = didYouMean(focus, names) ?? (options.all ? undefined : "--all adds the hidden variables.");
    fail("bad-option", `The ${view} graph has no "${focus}".`, undefined, hint);
  }
  const { format = /\.(dot|gv)$/i.test(output ?? "") ? "dot" : "svg" } = options;
  const text = format === "dot" ? toDot(graph) : await toSvg(graph);
  if (output === undefined) process.stdout.write(text);
  else (await import("../write.ts")).writeWhole(output, text);
}

export function define(program: Command): void {
  const command = program
    .command("graph")
    .addHelpText("after", GRAPH_HELP)
    .description("Draw a domain, the rules of a turn or the Bayesian network after it, as SVG or DOT.")
    .argument("[files...]", "a domain, a transcript, or both");
  addTranscriptOptions(addDomainOptions(command))
    .addOption(new Option("--view <name>", "(default: network with a transcript, else domain)").choices(VIEWS))
    .option("--turn <number>", "0 is start-up (default: the last)", wholeNumber())
    .option("--focus <name>", "only what leads to this variable or rule")
    .option("--all", "also the variables that the domain hides")
    .addOption(new Option("--format <name>", "(default: by the output's name, else svg)").choices(["svg", "dot"]))
    .option("-o, --output <file>", "(default: stdout)")
    .action(async (files: string[], options: GraphOptions) => {
      if (options.output !== undefined && !options.format && !/\.(svg|dot|gv)$/i.test(options.output)) {
        command.error("error: the output's name must end in .svg, .dot or .gv, or --format must be given");
      }
      await run(files, options);
    });
}
