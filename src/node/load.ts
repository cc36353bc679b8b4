import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { type LoadOptions, loadDomain } from "../api/load.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import type { Resolver, Source } from "../language/rules/imports.ts";
import { readXmlText } from "./files.ts";

export function fileSource(path: string): Source {
  return { file: normalize(path), text: readXmlText(path) };
}

export function importedPath(href: string, from: string): string {
  return isAbsolute(href) ? href : join(dirname(from), href);
}

export const resolveFile: Resolver = (href, from) => {
  const path = importedPath(href, from);
  return existsSync(path) ? fileSource(path) : undefined;
};

/** Loads a domain from a file. Throws an `InputError` that lists every error in it. */
export async function loadDomainFile(path: string, options: LoadOptions = {}): Promise<Domain> {
  return loadDomain(fileSource(path), { resolve: resolveFile, ...options });
}
