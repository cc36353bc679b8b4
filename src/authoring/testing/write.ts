import { fail } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import { formatNBest, looksLikeList } from "../transcripts/n-best.ts";
import { formatPromptLines } from "../transcripts/prompt.ts";
import type { Setup } from "../transcripts/transcript.ts";

/** The lines of a test that give `turn`. */
export function inputLines(turn: Turn): string[] {
  const { user, system, partial } = turn;
  const lines = system === undefined ? [] : [`M: ${system}`];
  if (user !== undefined && !partial) {
    const isMistakable = typeof user === "string" && looksLikeList(user);
    lines.push(`${isMistakable ? ":say" : "U:"} ${formatNBest(user)}`.trim());
  }
  const { today, ...rest } = turn;
  return [...formatPromptLines({ today }), ...lines, ...formatPromptLines(rest)];
}

export function replyLines(said: readonly string[]): string[] {
  return said.length > 0 ? said.map((text) => `M: ${text}`.trim()) : ["M:"];
}

/** A line break in what a user said must not begin a line of the test. */
const onOneLine = (line: string): string => line.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

/** A test that expects what was said. Start-up is the exchange without a turn. `effects` are its `!` lines. */
export function writeTest(
  exchanges: readonly {
    readonly turn?: Turn;
    readonly said: readonly string[];
    readonly effects?: readonly string[];
  }[],
  { domain, seed, today }: Required<Pick<Setup, "seed" | "today">> & { readonly domain: string },
): string {
  if (exchanges.some(({ turn }) => turn?.wizard)) {
    fail("unwritable-turn", "A test cannot hold a wizard's choices.", undefined, "Use a .jsonl file.");
  }
  const lines = exchanges
    .flatMap(({ turn = {}, said, effects = [] }) => [...inputLines(turn), ...effects, ...replyLines(said)])
    .map(onOneLine);
  return [`domain: ${domain}`, `seed: ${seed}`, `today: ${today}`, "", "== A saved chat", ...lines, ""].join("\n");
}
