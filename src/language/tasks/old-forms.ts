import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";

/** The rule library once read a form from such variables. A domain that still has them would ask nothing. */
export function refuseOldForms(blocks: readonly XmlElement[], problems: Problems): void {
  for (const { attributes, span } of blocks.flatMap(({ children }) => children)) {
    const id = attributes.id?.trim() ?? "";
    if (!/^(?:agenda|(?:question|wording)\(.*\))$/.test(id)) continue;
    const hint = 'See "Upgrading a form to a task" in CHANGELOG.md.';
    problems.error("old-form", `The variable ${id} declares a form, which is now written as a <task>.`, span, hint);
  }
}
