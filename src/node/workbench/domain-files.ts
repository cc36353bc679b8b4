import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { decodeXml } from "../../base/decode.ts";
import { error, faultsOf, InputError } from "../../base/diagnostic.ts";
import { Importer } from "../../language/rules/imports.ts";
import { Problems } from "../../language/syntax/problems.ts";
import { importedName, type SaveRequest, type SourceFile } from "../../workbench/project.ts";
import { onFile, readBytes, stampOf } from "../files.ts";
import { writeWhole } from "../write.ts";
import { encodeXml } from "./encode.ts";

const versionOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** The files of one domain on disk: the only ones that the page may read and write. */
export class DomainFiles {
  private readonly folder: string;
  /** A file stays once it was imported, so that a broken import does not lock the user out of it. */
  private readonly names = new Set<string>();
  /** Every name that an import has asked for. */
  private readonly asked = new Set<string>();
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
    return this.names.has(name);
  }

  /** Cheap, and different after any change that `list` would show. */
  stamp(): string {
    return versionOf(Buffer.from([...this.asked].map((name) => stampOf(this.path(name))).join()));
  }

  /** Follows the imports afresh. The main file comes first. */
  async list(): Promise<SourceFile[]> {
    const files = new Map([...this.names].map((name) => [name, this.read(name)]));
    const importer = new Importer((href, from) => {
      const name = importedName(href, from);
      this.asked.add(name);
      if (!existsSync(this.path(name))) return undefined;
      const file = files.get(name) ?? this.admit(name);
      files.set(name, file);
      return { file: name, text: file.text };
    }, new Problems());
    const [main] = files.values();
    // The page reports what is wrong with the files.
    await importer.read({ file: main.name, text: main.text }).catch((cause) => {
      if (!(cause instanceof InputError)) throw cause;
    });
    return [...files.values()];
  }

  /** False, and nothing is written, if the file is no longer the one that was edited. */
  save({ name, text, version }: SaveRequest): SourceFile | false {
    const path = this.path(name);
    const exists = existsSync(path);
    const old = exists ? readBytes(path) : new Uint8Array();
    if ((exists ? versionOf(old) : "") !== version) return false;
    // Writing by rename would get past a file's being read-only.
    if (exists) onFile("write", name, () => accessSync(path, constants.W_OK));
    const ending = /\r?\n/.exec(decodeXml(old, name))?.[0] ?? "\n";
    const bytes = encodeXml(text.replace(/\r?\n/g, ending), old, name);
    writeWhole(path, Buffer.from(bytes));
    return { name, text, version: versionOf(bytes) };
  }

  private path(name: string): string {
    return resolve(this.folder, name);
  }

  /** The page can write imports, so a new one must not open the rest of the disk to it. */
  private admit(name: string): SourceFile {
    const inside = relative(realpathSync(this.folder), realpathSync(this.path(name)));
    if (this.starting || (/\.xml$/i.test(inside) && inside.split(sep)[0] !== ".." && !isAbsolute(inside))) {
      this.names.add(name);
      return this.read(name);
    }
    const message = `"${name}" is a new import, and not an XML file in the domain's folder.`;
    return {
      name,
      text: "",
      version: "",
      problem: error("file", message, undefined, "Restart the workbench to load it."),
    };
  }

  private read(name: string): SourceFile {
    try {
      const bytes = readBytes(this.path(name));
      return { name, text: decodeXml(bytes, name).replace(/\r\n?/g, "\n"), version: versionOf(bytes) };
    } catch (cause) {
      return { name, text: "", version: "", problem: faultsOf(cause)[0] };
    }
  }
}
