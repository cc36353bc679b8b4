import { fail } from "../base/diagnostic.ts";
import { loadNsuClassifier, type NsuClassifier, openNsuModel } from "../understanding/nsu/index.ts";
import { readText } from "./files.ts";

/** The classifier in a file that `probdial nsu train` wrote, or without a path the shipped one. */
export async function openNsuClassifier(path?: string, language?: string): Promise<NsuClassifier> {
  if (path === undefined) return loadNsuClassifier(language);
  const span = { file: path, line: 1, column: 1 };
  const text = readText(path);
  let model: unknown;
  try {
    model = JSON.parse(text);
  } catch {
    fail("nsu-model", "This is not an NSU model, or not the whole of one.", span, "`probdial nsu train` writes one.");
  }
  return openNsuModel(model, span);
}
