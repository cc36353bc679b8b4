import { accessSync, appendFileSync, constants, existsSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { isStored, onFile } from "./files.ts";

/** A file holds the old text or the new one, whenever the process ends. A pipe or a device is written to. */
export function writeWhole(path: string, text: string | Buffer): void {
  onFile("write", path, () => {
    if (isStored(path)) accessSync(path, constants.W_OK);
    else if (existsSync(path)) return appendFileSync(path, text);
    writeFileAtomic.sync(path, text);
  });
}
