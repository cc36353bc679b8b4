import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";

/** The library does not read forms from variables, so a domain that declares one that way would ask nothing. */
export function refuseOldForms(blocks: readonly XmlElement[], problems: Problems): void {
  for (const { attributes, span } of blocks.flatMap(({ children }) => children)) {
    const id = attributes.id?.trim() ?? "";
    if (!/^(?:agenda|(?:question|wording)\(.*\))$/.test(id)) continue;
    const hint = 'See "Upgrading a form to a task" in CHANGELOG.md.';
    problems.error("old-form", `The variable ${id} declares a form, which is now written as a <task>.`, span, hint);
  }
}
