import { READING } from "../../authoring/replay/reading.ts";
import { Shown } from "../../authoring/replay/shown.ts";
import { StateTable } from "../../authoring/replay/state-table.ts";
import { inputLines } from "../../authoring/testing/write.ts";
import { faultsOf } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import type { Turn } from "../../base/turn.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Wizard } from "../../engine/dialogue/turn-run.ts";
import { report } from "../terminal.ts";
import type { Conversation } from "./conversation.ts";
import { Saver } from "./save.ts";

/** A conversation, as a person sees it. */
export class Chat {
  readonly saver = new Saver();
  wizard: Wizard | undefined;
  private following: { readonly shown: Shown; readonly table: StateTable } | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    public conversation: Conversation,
    readonly style: Style,
  ) {}

  /** Runs `work` after all that came before it, so that a reload never meets a turn. A fault ends only `work`. */
  inOrder(work: () => void | Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((cause) => {
      report(faultsOf(cause));
    });
    return this.queue;
  }

  print(text: string): void {
    process.stdout.write(text);
  }

  /** A remark of the program's own. */
  note(text: string): void {
    process.stderr.write(`${this.style.faint(text)}\n`);
  }

  say(said: readonly string[]): void {
    for (const text of said) this.print(`${this.style.system(`M: ${text}`)}\n`);
  }

  async take(turn: Turn): Promise<void> {
    const { said, warnings } = await this.conversation.send(turn, this.wizard);
    report(warnings);
    const sentence = turn.user === undefined ? undefined : this.conversation.dialogue.best(READING.sentence);
    if (sentence !== undefined) this.print(`   ${this.style.sentence(`= ${sentence}`)}\n`);
    this.print(this.changes());
    this.say(said);
  }

  /** From now on, shows what each turn changes in these variables. Without any, stops that. */
  follow(show: readonly string[] | undefined): void {
    this.following = show && { shown: new Shown(show), table: this.table() };
    this.changes();
  }

  state(show: readonly string[] | undefined): string {
    return this.table(Infinity).changes(this.conversation.dialogue, new Shown(show));
  }

  /** After the state was changed by other means than a turn. */
  resume(): void {
    const { taken, opening } = this.conversation;
    this.print(this.changes());
    this.say(taken.findLast(({ said }) => said.length > 0)?.said ?? opening.said);
  }

  /** Goes on in an edited domain, and shows the answers that it changes. */
  async reload(domain: Domain): Promise<void> {
    const before = this.conversation;
    const after = await before.replayedOn(domain);
    this.conversation = after;
    this.note(`Reloaded, and replayed ${plural(after.taken.length, "turn")}.`);
    const exchanges = ({ opening, taken }: Conversation) => [{ turn: {}, said: opening.said }, ...taken];
    const old = exchanges(before);
    for (const [i, { turn, said }] of exchanges(after).entries()) {
      if (said.join("\n") === old[i].said.join("\n")) continue;
      const lines = [
        ...inputLines(turn).map((line) => this.style.faint(`  ${line}`)),
        ...old[i].said.map((text) => this.style.bad(`- M: ${text}`)),
        ...said.map((text) => this.style.good(`+ M: ${text}`)),
      ];
      this.print(`${lines.join("\n")}\n`);
    }
    this.print(this.changes());
  }

  private table(mostValues?: number): StateTable {
    return new StateTable(this.style, this.conversation.domain.settings.monitor, mostValues);
  }

  private changes(): string {
    const { dialogue, domain } = this.conversation;
    const omitted = [domain.settings.user, domain.settings.system, READING.sentence];
    return this.following?.table.changes(dialogue, this.following.shown, omitted) ?? "";
  }
}
