import { fail, type Span } from "./diagnostic.ts";

interface SchemaError {
  readonly instancePath: string;
  readonly message?: string;
  readonly params: { readonly additionalProperty?: string; readonly allowedValues?: readonly unknown[] };
}

/** An ajv validator, compiled from schemas/ by the build. */
export interface Validator {
  (data: unknown): boolean;
  errors?: readonly SchemaError[] | null;
}

/** Returns `data` as the type that the schema describes. `what` names the format in the error. */
export function validated<T>(data: unknown, validate: Validator, what: string, span?: Span): T {
  if (validate(data)) return data as T;
  const [{ instancePath, message, params }] = validate.errors as readonly SchemaError[];
  const subject = instancePath ? `"${instancePath.slice(1)}"` : "it";
  const problem =
    params.additionalProperty === undefined
      ? `${message}${params.allowedValues ? ` (${params.allowedValues.join(", ")})` : ""}`
      : `has the unknown key "${params.additionalProperty}"`;
  return fail("invalid-json", `This is not a valid ${what}: ${subject} ${problem}.`, span);
}

export function parseJson<T>(text: string, validate: Validator, what: string, span?: Span): T {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    fail("invalid-json", `This ${what} is not JSON: ${(cause as Error).message}.`, span);
  }
  return validated(data, validate, what, span);
}

/** A replacer for `JSON.stringify`, with which equal data gives equal text. */
export function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
