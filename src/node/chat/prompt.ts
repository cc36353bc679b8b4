import { createInterface, type Interface } from "node:readline";

/** Lines from a person or a pipe. Ctrl-C, a request to terminate and the end of input all just end them. */
export class Prompt {
  /** A person is typing, so prompts are shown. */
  readonly interactive: boolean;
  /** How many lines have been read. */
  count = 0;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private received = 0;
  private waiting = false;
  private stopped = false;
  private closed = false;

  constructor(interactive: boolean, complete: (line: string) => [string[], string] = (line) => [[], line]) {
    this.interactive = interactive && process.stdin.isTTY === true;
    // Prompts go to stderr when the results are being saved.
    const output = this.interactive ? (process.stdout.isTTY ? process.stdout : process.stderr) : undefined;
    const history = { historySize: 1000, removeHistoryDuplicates: true };
    this.reader = createInterface({
      input: process.stdin,
      output,
      completer: complete,
      crlfDelay: Infinity,
      ...history,
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on("close", () => {
      this.closed = true;
      if (this.waiting) output?.write("\n");
    });
    this.reader.on("line", () => this.received++);
    this.reader.on("SIGINT", () => this.close());
    // Once only: a second signal ends even a turn that is stuck.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => this.close());
  }

  /** Undefined at the end. */
  async ask(label: string): Promise<string | undefined> {
    // Lines that were pasted are on the screen already, and one that was begun keeps its cursor.
    if (this.interactive && !this.closed && this.received === this.count) {
      this.reader.setPrompt(label);
      this.reader.prompt(true);
    }
    this.waiting = true;
    const { value, done } = await this.lines.next();
    this.waiting = false;
    this.count++;
    return done || this.stopped ? undefined : value;
  }

  /** Lets `work` print while somebody is typing, and then gives them their line back. */
  async interject(work: () => Promise<void>): Promise<void> {
    if (this.interactive && this.waiting) process.stderr.write("\r\x1b[J");
    await work();
    if (this.interactive && this.waiting && !this.closed) this.reader.prompt(true);
  }

  close(): void {
    this.stopped = true;
    this.reader.close();
    // A pipe that is still open would keep the process alive.
    process.stdin.destroy();
  }
}
