import { hypothesesOf } from "../../authoring/transcripts/n-best.ts";
import { formatPromptLines } from "../../authoring/transcripts/prompt.ts";
import type { Turn } from "../../base/turn.ts";
import type { Session } from "../model/session.ts";
import type { Step } from "../model/step.ts";
import type { Workbench } from "../model/workbench.ts";
import { button, type Child, fewOf, fill, h } from "./dom.ts";
import { problem } from "./parts.ts";
import { awaitsWizard } from "./wizard.ts";

const MOST_HYPOTHESES = 4;

function inputOf({ user, system, restart, ...rest }: Turn): Child {
  const hypotheses = fewOf(user === undefined ? [] : hypothesesOf(user), MOST_HYPOTHESES, ({ text, probability }) =>
    h(
      "span",
      { class: "hypothesis" },
      h("span", {}, text || "(nothing)", rest.partial && " …"),
      probability !== undefined && h("span", { class: "figure" }, probability.toFixed(2)),
    ),
  );
  return [
    restart && h("p", { class: "aside" }, "New dialogue"),
    system !== undefined && h("p", { class: "bubble system" }, system),
    user !== undefined && h("p", { class: "bubble user" }, hypotheses),
    formatPromptLines({ ...rest, wizard: undefined }).map((line) => h("p", { class: "command" }, line)),
  ];
}

function entry(bench: Workbench, session: Session, step: Step): HTMLElement {
  const { number, turn, sentence, result } = step;
  const replies = step.replies.map((text) => h("p", { class: "bubble system reply" }, text));
  const isUnanswered = turn?.user !== undefined && result && replies.length === 0 && !session.isRecorded(step);
  const notes = [
    ...formatPromptLines({ wizard: turn?.wizard }),
    ...(result?.effects ?? []).map(({ module, payload }) => `Not performed: ${module} ${JSON.stringify(payload)}`),
    ...(result?.approximate ? ["Approximate"] : []),
    ...(isUnanswered ? ["No reply"] : []),
    ...(turn || replies.length > 0 ? [] : ["Start-up"]),
  ];
  return h(
    "li",
    { onclick: () => bench.show({ position: number }) },
    h("span", { class: "number" }, String(number)),
    turn && inputOf(turn),
    sentence && h("p", { class: "sentence", title: "The fragment as a full sentence" }, sentence),
    replies,
    notes.map((note) => h("p", { class: "aside" }, note)),
    step.problems.map((each) => problem(bench, each)),
    button("Go on from here", () => bench.rewind(number), { class: "link rewind", title: "Drop the later turns" }),
  );
}

const MOVES: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

export function timeline(bench: Workbench): HTMLElement {
  const onkeydown = (event: KeyboardEvent) => {
    if (!Object.hasOwn(MOVES, event.key)) return;
    event.preventDefault();
    bench.show({ position: bench.focus.position + MOVES[event.key] });
  };
  const list = h("ol", { class: "timeline scroll", tabindex: 0, "aria-label": "Turns", onkeydown });
  bench.watch(
    () => [bench.session],
    () => fill(list),
  );
  bench.watch(
    () => [bench.session, bench.session?.steps.length],
    () => {
      const { session } = bench;
      if (session) list.append(...session.steps.slice(list.children.length).map((step) => entry(bench, session, step)));
    },
  );
  bench.watch(
    () => [bench.step, awaitsWizard(bench)],
    () => {
      const current = list.children[bench.focus.position];
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      list.classList.toggle("held", awaitsWizard(bench));
      current?.setAttribute("aria-current", "step");
      requestAnimationFrame(() => current?.scrollIntoView({ block: "nearest" }));
    },
  );
  return list;
}
