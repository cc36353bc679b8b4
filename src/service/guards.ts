// Who may call the service.
import type { MiddlewareHandler } from "hono";
import { fail } from "../base/diagnostic.ts";
import type { ServiceOptions } from "./options.ts";
import { refuse } from "./refusal.ts";

const PREFLIGHT = {
  "access-control-allow-methods": "GET, PUT, POST, DELETE",
  "access-control-allow-headers": "authorization, content-type, idempotency-key",
  "access-control-max-age": "600",
};

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

function originOf(site: string): string {
  const origin = URL.canParse(site) ? new URL(site).origin : "null";
  if (origin !== "null" && !origin.includes("*")) return origin;
  return fail("bad-option", `"${site}" is not an origin.`, undefined, "Write it as in https://example.org.");
}

/** Refuses other sites outright. A browser sends some requests with no preflight, so CORS alone would run them. */
export function siteGuard({ origins = [] }: ServiceOptions): MiddlewareHandler {
  const allowed = new Set(origins.map(originOf));
  return async (context, next) => {
    const [origin, site] = [context.req.header("origin"), context.req.header("sec-fetch-site")];
    if (origin !== undefined && allowed.has(origin)) {
      context.header("access-control-allow-origin", origin);
      context.header("access-control-expose-headers", "retry-after");
      if (context.req.method === "OPTIONS") return context.body(null, 204, PREFLIGHT);
    } else if (site === undefined ? origin !== undefined : site !== "same-origin" && site !== "none") {
      refuse("forbidden", "Pages of this origin may not call the service.");
    }
    return next();
  };
}

/** Compares in constant time, so that timing does not reveal how much of a guess was right. */
function isSame(guess: string, secret: string): boolean {
  let difference = guess.length ^ secret.length;
  for (let i = 0; i < secret.length; i++) difference |= guess.charCodeAt(i) ^ secret.charCodeAt(i);
  return difference === 0;
}

export function callerGuard({ token }: ServiceOptions): MiddlewareHandler {
  if (typeof token === "string" && !/^[!-~]+$/.test(token)) {
    fail("bad-option", "The token must be printable ASCII with no space, and cannot be empty.");
  }
  return (context, next) => {
    if (typeof token === "string") {
      const [, guess = ""] = /^Bearer +(.*)$/i.exec(context.req.header("authorization") ?? "") ?? [];
      if (!isSame(guess, token)) refuse("unauthorized", "Send the service's token, as Authorization: Bearer TOKEN.");
    } else if (token !== false && !isLoopback(new URL(context.req.url).hostname)) {
      // Any site can point a name of its own at 127.0.0.1, and its pages are then of the same origin.
      refuse("forbidden", "Without a token, the service answers only as localhost or 127.0.0.1.");
    }
    return next();
  };
}
