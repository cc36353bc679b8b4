import type { Transcript } from "../authoring/transcripts/transcript.ts";
import { fail } from "../base/diagnostic.ts";
import type { Turn } from "../base/turn.ts";
import { MOST_TURNS, type Script } from "./project.ts";

export function scriptOf({ entries, seed, today }: Transcript): Script {
  const turns: Turn[] = [];
  for (const { turn, span } of entries) {
    if (turns.push(turn) > MOST_TURNS) {
      fail("limit", `The page takes a transcript of at most ${MOST_TURNS} turns.`, span, "Split the file.");
    }
  }
  return { seed, today, turns };
}
