/** The status of each `code` that an error response can have. */
export const STATUSES = {
  "bad-request": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "wrong-method": 405,
  "key-reused": 409,
  "too-large": 413,
  busy: 429,
  fault: 500,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

/** Its message is for the client, and is never logged. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: RefusalCode, message: string): never {
  throw new Refusal(code, message);
}
