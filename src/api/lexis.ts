// Makes a domain's language and kinds when it is loaded, so that its rules and modules find them ready.
import { type Diagnostic, error, fail, faultsOf } from "../base/diagnostic.ts";
import { didYouMean } from "../base/suggest.ts";
import type { Resolver, Source } from "../language/rules/imports.ts";
import type { Definition } from "../language/rules/read-domain.ts";
import type { Settings } from "../language/rules/settings.ts";
import type { XmlElement } from "../language/syntax/xml.ts";
import type { Kind } from "../understanding/kinds/kind.ts";
import { isList, kindsOf } from "../understanding/kinds/kinds-of.ts";
import type { Entry } from "../understanding/kinds/list-kind.ts";
import type { ReadingsModel } from "../understanding/readings/index.ts";
import { isSpoken } from "../understanding/speech/kinds.ts";
import type { Vocabulary } from "../understanding/vocabulary.ts";
import { type Languages, languageOf } from "./languages.ts";

const LIST_ATTRIBUTES = ["file", "column", "synonyms", "where"];

/** These kinds need no `Kind` object: the answer is a yes or no, or comes from a backend's list. */
const UNREAD_KINDS = ["yes-no", "list"];

/** Keyed by the settings' elements, which stay the same when a domain is copied with other settings. */
const known = new WeakMap<Settings["elements"], Vocabulary>();

/** The domain's vocabulary. Only a domain with a task, a list or a function that reads kinds has one. */
export function lexisOf(settings: Settings): Vocabulary {
  return known.get(settings.elements) as Vocabulary;
}

/** A host's kind that throws undoes the turn, with a message that names it. */
function guardedKind(name: string, kind: Kind): Kind {
  const guarded = <Result>(call: () => Result): Result => {
    try {
      return call();
    } catch (cause) {
      return fail("function-failed", `The kind "${name}" failed: ${cause instanceof Error ? cause.message : cause}.`);
    }
  };
  return {
    values: kind.values,
    say: (value, situation) => guarded(() => kind.say(value, situation)),
    find: (text, situation) =>
      guarded(() => {
        const mentions = kind.find(text, situation);
        const isSound = mentions.every(
          ({ start, end, value = "", probability }) =>
            start >= 0 &&
            start < end &&
            end <= text.length &&
            typeof value === "string" &&
            probability >= 0 &&
            probability <= 1,
        );
        if (!isSound)
          throw new Error("a mention needs offsets in the text, a value as text, and a probability from 0 to 1");
        return mentions;
      }),
  };
}

function checkAttributes({ name, attributes, span }: XmlElement): void {
  const stray = Object.keys(attributes).find(
    (each) => !LIST_ATTRIBUTES.includes(each) || attributes.file === undefined,
  );
  if (stray) {
    const hint = LIST_ATTRIBUTES.includes(stray) ? "It needs a file." : didYouMean(stray, LIST_ATTRIBUTES);
    fail("bad-list", `<${name}> cannot have the attribute "${stray}".`, span, hint);
  }
}

async function fileOf(
  { attributes, span }: XmlElement,
  { file: root }: Definition,
  resolve: Resolver,
): Promise<Source | undefined> {
  const href = attributes.file?.replaceAll("\\", "/");
  if (href === undefined) return undefined;
  const source = (await resolve(href, span.file)) ?? (await resolve(href, root));
  return (
    source ?? fail("missing-import", `Cannot find "${href}".`, span, "The path counts from the file that names it.")
  );
}

function unknownKinds({ assistant, kinds, language }: Vocabulary): Diagnostic[] {
  const names = [...kinds.keys(), ...UNREAD_KINDS];
  const questions = assistant.tasks.flatMap((task) => task.questions).filter(({ kind }) => !names.includes(kind));
  return questions.map(({ kind, span }) => {
    const hint = didYouMean(kind, names) ?? `List its values in a setting <kind.${kind}>.`;
    return error("unknown-kind", `There is no kind "${kind}" in the language ${language.tag}.`, span, hint);
  });
}

/** Returns the files that it read, and what is wrong with the domain's lists. */
export async function loadLexis(
  definition: Definition,
  resolve: Resolver,
  { kinds: given = {}, languages }: { readonly kinds?: Readonly<Record<string, Kind>>; readonly languages?: Languages },
): Promise<{ files: Source[]; diagnostics: Diagnostic[] }> {
  const { settings, assistant } = definition;
  const language = await languageOf(assistant.language, languages);
  const files: Source[] = [];
  const diagnostics: Diagnostic[] = [];
  const entriesFromFiles = new Map<XmlElement, Entry[]>();
  for (const list of settings.elements.filter(isList)) {
    try {
      checkAttributes(list);
      const source = await fileOf(list, definition, resolve);
      if (!source) continue;
      files.push(source);
      entriesFromFiles.set(
        list,
        (await import("../understanding/kinds/lists/list-file.ts")).entriesInFile(source, list),
      );
    } catch (cause) {
      diagnostics.push(...faultsOf(cause));
    }
  }
  const learnt: ReadingsModel[] = [];
  for (const element of settings.elements.filter(({ name }) => name === "readings")) {
    try {
      const source = await fileOf(element, definition, resolve);
      if (!source) fail("bad-setting", '<readings> needs a file, as in <readings file="learnt.json"/>.', element.span);
      files.push(source);
      learnt.push((await import("../understanding/readings/model/read-model.ts")).readModel(source, language.tag));
    } catch (cause) {
      diagnostics.push(...faultsOf(cause));
    }
  }
  const hostKinds = Object.fromEntries(Object.entries(given).map(([name, kind]) => [name, guardedKind(name, kind)]));
  const tasks = new Map(assistant.tasks.map((task) => [task.id, task]));
  known.set(settings.elements, { assistant, tasks, language, kinds: language.kinds });
  try {
    known.set(settings.elements, {
      assistant,
      tasks,
      language,
      learnt,
      kinds: kindsOf(language, settings, hostKinds, entriesFromFiles),
    });
    diagnostics.push(...unknownKinds(lexisOf(settings)));
  } catch (cause) {
    diagnostics.push(...faultsOf(cause));
  }
  for (const question of assistant.tasks.flatMap(({ questions }) => questions)) {
    const kind = lexisOf(settings).kinds.get(question.kind);
    if (isSpoken(kind))
      await kind.prepare(question, language.tag).catch((cause) => diagnostics.push(...faultsOf(cause)));
  }
  for (const { attributes, span } of assistant.tasks.flatMap(({ questions }) => questions)) {
    if (/^[A-Z]{3}$/.test(attributes.currency ?? "USD")) continue;
    diagnostics.push(error("bad-setting", 'A currency is written as three capitals, such as "EUR".', span));
  }
  return { files, diagnostics };
}
