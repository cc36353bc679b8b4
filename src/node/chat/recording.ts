import { resolve } from "node:path";
import { faultsOf } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import { report } from "../terminal.ts";
import type { Chat } from "./chat.ts";
import { refuseIfTaken } from "./save.ts";

const DELAY_MS = 100;

/** Keeps a file up to date with a chat, however the process ends. */
export class Recording {
  /** The last write comes at exit, when the working folder may be another. */
  private readonly target: string;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly chat: Chat,
    private readonly path: string,
  ) {
    this.target = resolve(path);
    refuseIfTaken(path);
    // A path that cannot be written shows now, before there is anything to lose.
    chat.saver.save(chat.conversation, path);
    process.once("exit", () => {
      if (this.write()) chat.note(`Recorded ${plural(chat.conversation.taken.length, "turn")} in ${this.path}.`);
    });
  }

  /** Lines that come in a rush from a pipe are written together. */
  touch(): void {
    this.timer ??= setTimeout(() => this.write(), DELAY_MS).unref();
  }

  private write(): boolean {
    this.timer = undefined;
    try {
      this.chat.saver.save(this.chat.conversation, this.target);
      return true;
    } catch (cause) {
      report(faultsOf(cause));
      process.exitCode = 1;
      return false;
    }
  }
}
