import type { Kind, Mention } from "../../kinds/kind.ts";
import { listKind } from "../../kinds/list-kind.ts";
import type { Language } from "../../language.ts";
import type { Finder } from "./mentions.ts";

type Meaning = Pick<Mention, "value" | "probability">;

/** Finds each phrase, unless it is misspelt, and gives what it means. Without phrases there is no finder. */
export function phraseFinders(meanings: ReadonlyMap<string, Meaning>, form: string, language: Language): Finder[] {
  const kind = listKind([...meanings.keys()], language);
  const find: Kind["find"] = (text, situation) =>
    kind
      .find(text, situation)
      .filter((mention) => mention.form !== "misspelt")
      .map((mention) => ({ ...mention, ...meanings.get(mention.value as string), form }));
  return meanings.size > 0 ? [{ find }] : [];
}
