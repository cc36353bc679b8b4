import { fail } from "../../base/diagnostic.ts";
import { enforce, LIMITS } from "../../base/limits.ts";
import { didYouMean } from "../../base/suggest.ts";
import { required } from "../syntax/attributes.ts";
import { OBSOLETE_ELEMENTS, type Problems } from "../syntax/problems.ts";
import { readXml, type XmlElement } from "../syntax/xml.ts";

export interface Source {
  /** Names the file in messages, and tells it from every other. */
  readonly file: string;
  readonly text: string;
}

/** Finds the file that `href` names, seen from the file `from`. Undefined if there is none. */
export type Resolver = (href: string, from: string) => Source | undefined | Promise<Source | undefined>;

export const LIBRARY = "probdial:";
/** Every part of the library builds on it. */
export const CONTEXT = `${LIBRARY}context.xml`;
const TAGS = [
  "import",
  "initialstate",
  "parameters",
  "model",
  "settings",
  "function",
  "array",
  "summary",
  "public",
  "declare",
  "define",
  "task",
  "handover",
  "wording",
];

const TRANSCRIPT = /^\s*([UM]:|\{\s*"(user|system|set|version|seed)")/;

/** A library file comes already parsed, as `root`. */
interface Parsed extends Source {
  readonly root?: XmlElement;
}

async function fromLibrary(href: string, from: string): Promise<Parsed> {
  const { library } = await import("./library.ts");
  const folder = (name: string) => `library:/${name.slice(LIBRARY.length)}`;
  const url = href.startsWith(LIBRARY) ? new URL(folder(href)) : new URL(href, folder(from));
  const path = url.pathname.slice(1).replace(/(\.xml)?$/, ".xml");
  const found = library.get(path);
  if (found) return { file: LIBRARY + path, ...found };
  const known = [...library.keys()].map((name) => LIBRARY + name.replace(/\.xml$/, ""));
  return fail("missing-import", `The library has no "${href}".`, undefined, didYouMean(href, known));
}

/** Follows a domain's imports, and lists the top-level elements of all its files in order. */
export class Importer {
  readonly elements: XmlElement[] = [];
  /** The text of each file that was read. */
  readonly sources = new Map<string, string>();
  /** The root element of each file, the importer before what it imports. */
  readonly roots: XmlElement[] = [];
  private count = 0;

  constructor(
    private readonly resolve: Resolver,
    private readonly problems: Problems,
  ) {}

  /** `chain` lists the files that led here, from the root on. */
  async read({ file, text, root: parsed }: Parsed, chain: readonly string[] = []): Promise<void> {
    const { problems } = this;
    this.sources.set(file, text);
    const root = parsed ?? (TRANSCRIPT.test(text) ? undefined : readXml(text, file));
    if (!root || root.name === "interaction") {
      const hint = "Replay it with a domain: probdial replay FILE --domain DOMAIN.";
      fail(
        "recording-as-domain",
        "This is a recorded dialogue, not a domain.",
        root?.span ?? { file, line: 1, column: 1 },
        hint,
      );
    }
    if (root.name !== "domain" && !TAGS.includes(root.name)) {
      const hint =
        OBSOLETE_ELEMENTS.get(root.name) ??
        didYouMean(root.name, ["domain", ...TAGS]) ??
        `It can be <domain>, or one of <${TAGS.join(">, <")}>.`;
      fail("unknown-element", `A domain file cannot start with <${root.name}>.`, root.span, hint);
    }
    if (root.name === "domain") problems.checkShape(root, ["language", "namespace", "match"]);
    this.roots.push(root);
    const children = root.name === "domain" ? problems.children(root, TAGS, "error") : [root];
    // The last setting of a name counts, so a file's own come after those of its imports.
    for (const element of children.toSorted((a, b) => Number(a.name === "settings") - Number(b.name === "settings"))) {
      if (element.name !== "import") this.elements.push(element);
      // Past the limit, every import that is left would fail in the same way.
      else if (this.count <= LIMITS.imports.most) {
        await this.follow(element, [...chain, file]).catch((cause) => problems.note(cause, element.span));
      }
    }
  }

  /** A domain with a task gets the whole library, before its own rules, unless it has picked parts of it. */
  async supplyLibrary(from: string): Promise<void> {
    if (this.sources.has(CONTEXT) || !this.elements.some(({ name }) => name === "task")) return;
    const own = this.elements.splice(0);
    await this.read(await fromLibrary(`${LIBRARY}form`, from), [from]);
    for (const element of own) this.elements.push(element);
  }

  private async follow(element: XmlElement, chain: readonly string[]): Promise<void> {
    const href = required(element, "href").replaceAll("\\", "/");
    const from = chain[chain.length - 1];
    enforce("imports", ++this.count, "This domain", element.span);
    const inLibrary = href.startsWith(LIBRARY) || from.startsWith(LIBRARY);
    const source = inLibrary
      ? await fromLibrary(href, from)
      : ((await this.resolve(href, from)) ?? (await this.resolve(href, chain[0])));
    if (!source)
      fail("missing-import", `Cannot find "${href}".`, element.span, "The path counts from the importing file.");
    if (chain.includes(source.file)) {
      fail("circular-import", `These files import each other: ${[...chain, source.file].join(" → ")}.`, element.span);
    }
    if (!(inLibrary && this.sources.has(source.file))) await this.read(source, chain);
  }
}
