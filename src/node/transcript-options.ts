import { type Command, InvalidArgumentError } from "commander";

function speakers(text: string): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.length === 2 && !names.includes("")) return names;
  throw new InvalidArgumentError("Give the user's name and the system's, as in Ann,Bob.");
}

/** The options of every command that reads transcripts, as `openTranscript` takes them. */
export function addTranscriptOptions(command: Command): Command {
  return command
    .option("--encoding <name>", "encoding of a transcript with no byte order mark (default: utf-8)")
    .option("--speakers <user,system>", "what the transcript calls the user and the system", speakers);
}
