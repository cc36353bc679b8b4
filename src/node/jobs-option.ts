import type { Command } from "commander";
import type { HostOptions } from "./host.ts";
import { wholeNumber } from "./whole-number.ts";

export function addJobsOption(command: Command): Command {
  return command.option("-j, --jobs <number>", "threads for many files (default: as many as pay)", wholeNumber(1));
}

/** A host's modules may share state, or act on the world in order, so they get threads only on request. */
export function threadsFor({ jobs, module }: HostOptions & { readonly jobs?: number }): number | undefined {
  return jobs ?? (module && 1);
}
