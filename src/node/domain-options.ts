import { type Command, InvalidArgumentError, Option } from "commander";
import type { Setup } from "../authoring/transcripts/transcript.ts";
import { isDay } from "../base/day.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import type { StartOptions } from "../engine/dialogue/options.ts";
import { type HostOptions, loadHost } from "./host.ts";
import { loadDomainFile } from "./load.ts";
import { bundled } from "./package-root.ts";
import { report } from "./terminal.ts";
import { wholeNumber } from "./whole-number.ts";

export interface DomainOptions extends HostOptions, Setup {
  readonly domain?: string;
  readonly inference?: StartOptions["inference"];
}

function day(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError("Give a day as YYYY-MM-DD.");
}

/** --module and --model: the code and data that a domain runs with. */
export function addHostOptions(command: Command): Command {
  const append = (file: string, files: string[] = []) => [...files, file];
  return command
    .option("--module <file>", "JavaScript or TypeScript with backends, modules and the like (repeatable)", append)
    .option("--model <file>", "NSU model from `probdial nsu train`, in place of the bundled one");
}

/** How a domain is run, wherever its file is named. */
export function addRunOptions(command: Command): Command {
  return addHostOptions(command)
    .option("--seed <number>", "seed for sampling and ties (default: 1)", wholeNumber(-Infinity))
    .option("--today <day>", 'the day that "tomorrow" counts from, as YYYY-MM-DD', day)
    .addOption(new Option("--inference <method>", "(default: auto)").choices(["auto", "exact", "sampling"]));
}

/** The options of every command that runs a domain. */
export function addDomainOptions(command: Command, otherwise = "the bundled flight domain"): Command {
  return addRunOptions(command.option("-d, --domain <file>", `domain file (default: ${otherwise})`));
}

export function domainPath({ domain }: DomainOptions): string {
  return domain ?? bundled("domains", "flights", "flights.xml");
}

/** Loads the domain that the options name, and hands its warnings to `warn`. */
export async function openDomain(options: DomainOptions, warn = report): Promise<Domain> {
  const domain = await loadDomainFile(domainPath(options), await loadHost(options));
  warn(domain.warnings);
  return domain;
}

/** The command line wins over what a file has `saved`. */
export function startOptions({ seed, today, inference }: DomainOptions, saved: Setup = {}): StartOptions {
  return { seed: seed ?? saved.seed, today: today ?? saved.today, inference };
}
