import { parse } from "node:path";
import { Option } from "commander";

export const storeOption = (): Option =>
  new Option("--store <where>", "a folder, or a postgres:// address (default: NAME.dialogues, for NAME.xml)").env(
    "PROBDIAL_STORE",
  );

/** Named after the domain, so that two assistants in one folder do not share their dialogues. */
export const defaultStore = (domain: string): string => `${parse(domain).name}.dialogues`;
