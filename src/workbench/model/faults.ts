import { type Diagnostic, InputError } from "../../base/diagnostic.ts";

/** What is wrong with the input. Any other failure is the program's, and is thrown on. */
export function faultsOf(cause: unknown): readonly Diagnostic[] {
  if (cause instanceof InputError) return cause.diagnostics;
  throw cause;
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";
