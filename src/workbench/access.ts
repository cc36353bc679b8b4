// How the page and its server know each other. A cookie would not do, since browsers send those to every port.

/** The page is given this once it has shown the secret, and never sends the key anywhere. */
export interface Access {
  /** The same whenever this user serves this domain. */
  readonly key: string;
  /** Random for each start of the server, and no secret. */
  readonly run: string;
}

/** Good for one run on one port, so whoever listens there afterwards gains nothing by hearing it. */
export interface Pass {
  /** In the address of each request. */
  readonly secret: string;
  /** In each answer to a request that had the secret. */
  readonly proof: string;
}

export const RUN_HEADER = "x-run";
export const PROOF_HEADER = "x-proof";

/** HMAC-SHA-256, in hexadecimal. */
export async function signed(key: string, message: string): Promise<string> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const signer = await crypto.subtle.importKey("raw", bytes(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signature = new Uint8Array(await crypto.subtle.sign("HMAC", signer, bytes(message)));
  return Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function passOf({ key, run }: Access, port: number): Promise<Pass> {
  const signature = await signed(key, `${port} ${run}`);
  return { secret: signature.slice(0, 32), proof: signature.slice(32) };
}
