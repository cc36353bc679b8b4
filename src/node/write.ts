import writeFileAtomic from "write-file-atomic";
import { onFile } from "./files.ts";

/** The file holds the old text or the new one, whenever the process ends. */
export function writeWhole(path: string, text: string | Buffer): void {
  onFile("write", path, () => writeFileAtomic.sync(path, text));
}
