import { fail } from "../../base/diagnostic.ts";
import type { DomainOptions } from "../domain-options.ts";
import { readXmlText } from "../files.ts";

/** By its first tag, so that a domain with errors still counts as one. */
function isDomainFile(path: string): boolean {
  if (!/\.xml$/i.test(path)) return false;
  const tags = readXmlText(path).matchAll(/<!--.*?(?:-->|$)|<([a-z]+)/gis);
  for (const [, name] of tags) if (name) return name !== "interaction";
  return true;
}

/** Sorts the files of a command line, which may be a domain, a transcript or one of each. */
export function subjectOf<T extends DomainOptions>(files: readonly string[], options: T): [T, transcript?: string] {
  const named = files.filter(isDomainFile);
  const domains = [...named, ...(options.domain === undefined ? [] : [options.domain])];
  const transcripts = files.filter((file) => !named.includes(file));
  for (const [kind, all] of Object.entries({ domain: domains, transcript: transcripts })) {
    if (all.length > 1) fail("bad-option", `Give one ${kind}, not ${all.join(" and ")}.`);
  }
  return [{ ...options, domain: domains[0] }, transcripts[0]];
}
