import { fail, type Span } from "../../base/diagnostic.ts";

export type Role = "user" | "system";

/** Who plays which role in a transcript. */
export interface Cast {
  roleOf(speaker: string): Role | undefined;
  /** Tells the reader of an error which names there are. */
  readonly hint: string;
}

const USERS = ["u", "user", "usr", "human", "customer", "caller", "client"];
const SYSTEMS = ["m", "s", "system", "sys", "machine", "bot", "agent", "assistant"];

/** The usual names, in any letter case, and those that are given. */
export function castOf(user?: string, system?: string): Cast {
  const roles = new Map<string, Role>();
  for (const name of USERS) roles.set(name, "user");
  for (const name of SYSTEMS) roles.set(name, "system");
  if (user) roles.set(user.normalize("NFKC").toLowerCase(), "user");
  if (system) roles.set(system.normalize("NFKC").toLowerCase(), "system");
  return {
    roleOf: (speaker) => roles.get(speaker.normalize("NFKC").toLowerCase()),
    hint: "The speakers are U or User, and M or System; --speakers USER,SYSTEM names others.",
  };
}

export function roleIn(cast: Cast, speaker: string, span: Span): Role {
  return cast.roleOf(speaker) ?? fail("unknown-speaker", `"${speaker}" is not a known speaker.`, span, cast.hint);
}
