import type { Host } from "../../api/host.ts";
import { readActions } from "../../authoring/learning/wizard-choice.ts";
import { type Diagnostic, error, faultsOf, InputError, type Span } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import type { Actions } from "../../engine/dialogue/result.ts";
import type { Project, Script } from "../project.ts";
import { compile } from "./compile.ts";
import { loadHost } from "./host.ts";
import { Session } from "./session.ts";
import type { Step } from "./step.ts";
import type { Subject } from "./subject.ts";
import { Workspace } from "./workspace.ts";

export type Tab = "why" | "rules" | "network" | "source";

/** What the reader is looking at. */
export interface Focus {
  readonly position: number;
  readonly tab: Tab;
  readonly subject: Subject | undefined;
  /** The file in the editor. With a line, the editor goes there. */
  readonly place: Span | Pick<Span, "file">;
  readonly showsHidden: boolean;
  readonly isWizard: boolean;
  /** News that belongs to no turn and no line. */
  readonly notice: readonly Diagnostic[];
}

const AT_THE_END: Partial<Focus> = { position: Infinity, notice: [] };

/** All that the page knows. Views read it, and are told when anything in it may have changed. */
export class Workbench {
  readonly workspace: Workspace;
  /** On the last version of the domain that had no errors. */
  session: Session | undefined;
  diagnostics: readonly Diagnostic[] = [];
  /** Whether `session` runs an earlier version than the editor has. */
  isStale = false;
  focus: Focus;
  /** Earlier versions of the dialogue, and those that were undone. The nearest is the last of each. */
  readonly past: Script[] = [];
  readonly undone: Script[] = [];
  private host: Promise<Host> | undefined;
  /** A view that throws does not keep the others from drawing. */
  private readonly events = new EventTarget();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private awaitsReload = false;

  constructor(readonly project: Project) {
    this.workspace = new Workspace(project.files);
    const place = { file: this.workspace.main };
    this.focus = {
      position: 0,
      tab: "why",
      subject: undefined,
      place,
      showsHidden: false,
      isWizard: false,
      notice: [],
    };
  }

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  get step(): Step | undefined {
    return this.session?.steps[this.focus.position];
  }

  /** The step that the present one is compared with. A new dialogue has none. */
  get previous(): Step | undefined {
    return this.step?.turn?.restart ? undefined : this.session?.steps[this.focus.position - 1];
  }

  /** Calls `draw` now, and again whenever something that `inputs` lists is no longer the same. */
  watch(inputs: () => readonly unknown[], draw: () => void): void {
    let last: readonly unknown[] | undefined;
    const listener = () => {
      const now = inputs();
      if (last?.length === now.length && now.every((input, i) => input === last?.[i])) return;
      last = now;
      draw();
    };
    this.events.addEventListener("change", listener);
    listener();
  }

  show(focus: Partial<Focus> = {}): void {
    const next = { ...this.focus, ...focus };
    this.focus = { ...next, position: Math.max(0, Math.min(next.position, (this.session?.steps.length ?? 1) - 1)) };
    this.events.dispatchEvent(new Event("change"));
  }

  explain(subject: Subject | undefined): void {
    this.show({ subject, tab: "why", position: subject?.moment?.turn ?? this.focus.position });
  }

  reveal(span: Span): void {
    this.show({ place: { ...span }, tab: "source" });
  }

  /** Runs one piece of work at a time, and shows why it failed if it does. Tells whether it succeeded. */
  task(name: string, work: () => Promise<Partial<Focus> | undefined>): Promise<boolean> {
    this.waiting++;
    this.show();
    const done = this.queue.then(async () => {
      const start = performance.now();
      const [focus, succeeded] = await work().then(
        (focus) => [focus, true] as const,
        (cause) => {
          const notice = cause instanceof InputError ? cause.diagnostics : [error("internal", String(cause))];
          return [{ notice }, false] as const;
        },
      );
      this.waiting--;
      this.show(focus);
      performance.measure(name, { start });
      return succeeded;
    });
    this.queue = done;
    return done;
  }

  /** Checks the files as they stand, and replays the dialogue on them unless they have errors. */
  reload(): void {
    // One that has yet to start will see this edit too.
    if (this.awaitsReload) return;
    this.awaitsReload = true;
    void this.task("check", async () => {
      this.awaitsReload = false;
      this.host ??= loadHost(this.project);
      const { domain, diagnostics } = await compile(this.workspace, this.host);
      const before = this.session;
      this.diagnostics = diagnostics;
      try {
        if (domain) this.session = await Session.replay(domain, before?.script ?? this.project.script);
      } catch (cause) {
        this.diagnostics = [...faultsOf(cause), ...diagnostics];
      }
      this.isStale = this.session === before;
      if (before) return undefined;
      if (this.session) return { position: Infinity };
      return {
        tab: "source",
        place: this.focus.tab === "source" ? this.focus.place : (diagnostics[0]?.span ?? this.focus.place),
      };
    });
  }

  send(turn: Turn): Promise<boolean> {
    return this.change("turn", async (session) => {
      await session.send(turn);
      return session;
    });
  }

  /** Replays the dialogue as `revise` changes it. */
  rerun(revise: (script: Script) => Script | Promise<Script>): Promise<boolean> {
    return this.change("replay", async ({ domain, script }) => Session.replay(domain, await revise(script)));
  }

  /** Drops the turns after the first `count`. */
  rewind(count: number): Promise<boolean> {
    return this.rerun((script) => ({ ...script, turns: script.turns.slice(0, count) }));
  }

  /** Takes the last turn again, with the actions that the wizard picked or typed in place of the planner's. */
  overrule(choice: Actions | string): Promise<boolean> {
    return this.change("replay", ({ domain, script, steps }) => {
      const decision = steps.at(-1)?.result?.decisions[0];
      const wizard = typeof choice === "string" ? readActions(choice, domain.definition, decision) : choice;
      return Session.replay(domain, { ...script, turns: script.turns.with(-1, { ...script.turns.at(-1), wizard }) });
    });
  }

  /** Takes back the last change to the dialogue, or else the last turn of the transcript that the page began with. */
  undo(): Promise<boolean> {
    return this.travel(this.undone, (script) => {
      const shorter = script.turns.length > 0 ? { ...script, turns: script.turns.slice(0, -1) } : undefined;
      return this.past.pop() ?? shorter;
    });
  }

  redo(): Promise<boolean> {
    return this.travel(this.past, () => this.undone.pop());
  }

  /** The dialogue as it was is kept for `undo`. */
  private change(name: string, work: (session: Session) => Promise<Session>): Promise<boolean> {
    return this.task(name, async () => {
      if (!this.session) return undefined;
      const before = this.session.script;
      this.session = await work(this.session);
      this.past.push(before);
      this.undone.length = 0;
      return AT_THE_END;
    });
  }

  /** Goes to another version of the dialogue, if there is one, and leaves the present one in `behind`. */
  private travel(behind: Script[], next: (present: Script) => Script | undefined): Promise<boolean> {
    return this.task("replay", async () => {
      const { session } = this;
      const script = session && next(session.script);
      if (!script) return undefined;
      behind.push(session.script);
      this.session = await Session.replay(session.domain, script);
      return AT_THE_END;
    });
  }
}
