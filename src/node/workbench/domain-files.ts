import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { inspectDomain } from "../../api/load.ts";
import { decodeXml } from "../../base/decode.ts";
import { error, faultsOf } from "../../base/diagnostic.ts";
import { withEndsOf, withPlainEnds } from "../../workbench/lines.ts";
import { importedName, type SaveRequest, type SourceFile } from "../../workbench/project.ts";
import { onFile, readBytes, stampOf } from "../files.ts";
import { writeWhole } from "../write.ts";
import { encodeXml } from "./encode.ts";

/** JSON files are left out, since some of those, such as package.json, run programs. */
const DOMAIN_FILE = /\.(xml|csv|tsv)$/i;

const versionOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** With its links followed, as far as it exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(realPath(dirname(path)), basename(path));
}

/** A file that is written over because it cannot be read has no line ends to keep. */
function textOrNothing(bytes: Uint8Array, name: string): string {
  try {
    return decodeXml(bytes, name);
  } catch {
    return "";
  }
}

/** The files of one domain on disk: the only ones that the page may read and write. */
export class DomainFiles {
  private readonly folder: string;
  /** A file stays once it was imported, so that a broken import does not lock the user out of it. */
  private readonly names = new Set<string>();
  /** Every name that an import has asked for. */
  private readonly asked = new Set<string>();
  /** Imports that name no file yet, and that the page may create. */
  private awaited: readonly string[] = [];
  private starting = true;

  private constructor(path: string) {
    this.folder = dirname(resolve(path));
    this.names.add(basename(path));
    this.asked.add(basename(path));
  }

  static async open(path: string): Promise<DomainFiles> {
    decodeXml(readBytes(path), path);
    const files = new DomainFiles(path);
    await files.list();
    files.starting = false;
    return files;
  }

  has(name: string): boolean {
    return this.names.has(name) || this.awaited.includes(name);
  }

  /** Cheap, and different after any change that `list` would show. */
  stamp(): string {
    return versionOf(Buffer.from([...this.asked].map((name) => stampOf(this.path(name))).join()));
  }

  /** Follows the imports afresh. The main file comes first. */
  async list(): Promise<SourceFile[]> {
    const files = new Map([...this.names].map((name) => [name, this.read(name)]));
    // An import is looked for in two places, and a file that is in neither would be created in the first.
    const unfound = new Map<string, string>();
    const resolveImport = (href: string, from: string) => {
      const name = importedName(href, from);
      this.asked.add(name);
      if (!existsSync(this.path(name))) return void unfound.set(href, unfound.get(href) ?? name);
      unfound.delete(href);
      const file = files.get(name) ?? this.admit(name);
      files.set(name, file);
      return { file: name, text: file.text };
    };
    const [main] = files.values();
    // The page reports what is wrong with the files.
    await inspectDomain({ file: main.name, text: main.text }, { resolve: resolveImport }).catch(faultsOf);
    this.awaited = [...new Set(unfound.values())].filter((name) => !files.has(name) && this.isWithinReach(name));
    return [...files.values(), ...this.awaited.map((name) => this.read(name))];
  }

  /** False, and nothing is written, if the file is no longer the one that was edited. */
  save({ name, text, version }: SaveRequest): SourceFile | false {
    const path = this.path(name);
    const exists = existsSync(path);
    const old = exists ? readBytes(path) : new Uint8Array();
    if ((exists ? versionOf(old) : "") !== version) return false;
    // Writing by rename would get past a file's being read-only.
    if (exists) onFile("write", name, () => accessSync(path, constants.W_OK));
    const bytes = encodeXml(withEndsOf(textOrNothing(old, name), text), old, name);
    if (!exists) onFile("write", name, () => mkdirSync(dirname(path), { recursive: true }));
    writeWhole(path, Buffer.from(bytes));
    return { name, text, version: versionOf(bytes) };
  }

  private path(name: string): string {
    return resolve(this.folder, name);
  }

  /** The page can write imports, so a new one must not open the rest of the disk to it. */
  private isWithinReach(name: string): boolean {
    const inside = relative(realPath(this.folder), realPath(this.path(name)));
    return DOMAIN_FILE.test(inside) && inside.split(sep)[0] !== ".." && !isAbsolute(inside);
  }

  private admit(name: string): SourceFile {
    if (this.starting || this.isWithinReach(name)) {
      this.names.add(name);
      return this.read(name);
    }
    const message = `"${name}" is a new import, and not an XML, CSV or TSV file in the domain's folder.`;
    const problem = error("file", message, undefined, "Restart the workbench to load it.");
    return { name, text: "", version: "refused", problem };
  }

  private read(name: string): SourceFile {
    let version = stampOf(this.path(name));
    try {
      const bytes = readBytes(this.path(name));
      version = versionOf(bytes);
      return { name, text: withPlainEnds(decodeXml(bytes, name)), version };
    } catch (cause) {
      return { name, text: "", version, problem: faultsOf(cause)[0] };
    }
  }
}
