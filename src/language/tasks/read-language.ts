import { fail } from "../../base/diagnostic.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";

const DEFAULT_LANGUAGE = "en-US";

/** Checked by its shape, since `Intl` takes milliseconds to start. */
function readTag({ attributes, span }: XmlElement): string | undefined {
  const tag = attributes.language?.trim().replaceAll("_", "-");
  if (tag === undefined || /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?(?:-[a-z\d]{5,8})*$/i.test(tag)) return tag;
  return fail("bad-attribute", `"${tag}" is not a language tag.`, span, 'Write one such as "en-GB" or "de".');
}

/** From the root elements of a domain's files, of which the first that names a language decides. */
export function readLanguage(roots: readonly XmlElement[], problems: Problems): string {
  return problems.each(roots, readTag)[0] ?? DEFAULT_LANGUAGE;
}
