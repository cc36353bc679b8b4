import { loadLanguage } from "../../../../src/understanding/languages/index.ts";
import { corpus } from "../../kinds/support.ts";

export const german = await loadLanguage("de");

/** Today is Friday, 1 March 2019. */
export const examples = (kind, table, changes = {}) => corpus(kind, { language: "de", ...changes }, table, german);
