import { FILES } from "../../generated/library.ts";
import type { XmlElement } from "../syntax/xml.ts";

/** The files of domains/library by their paths, as the build has read them. */
export const library: ReadonlyMap<string, { readonly text: string; readonly root: XmlElement }> = new Map(
  JSON.parse(FILES),
);
