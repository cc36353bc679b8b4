import { isError } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import type { Workbench } from "../model/workbench.ts";
import { button, fewOf, fill, h } from "./dom.ts";
import { licences } from "./licences.ts";
import { problem } from "./parts.ts";

const MOST_NOTICES = 3;

function health({ diagnostics, isStale, session }: Workbench): [kind: string, text: string] {
  const errors = diagnostics.filter(isError).length;
  const running = isStale && session ? " · running the last version that loaded" : "";
  if (errors > 0) return ["error", plural(errors, "error") + running];
  if (diagnostics.length > 0) return ["warning", plural(diagnostics.length, "warning")];
  return session ? ["fine", "No problems"] : ["", "Not running"];
}

export function banner(bench: Workbench): HTMLElement {
  const { title, origin } = bench.project;
  const status = button("", () =>
    bench.show({ tab: "source", place: { ...(bench.diagnostics[0]?.span ?? bench.focus.place) } }),
  );
  const setup = h("span", { class: "hint" });
  bench.watch(
    () => [bench.diagnostics, bench.session],
    () => {
      const [kind, text] = health(bench);
      fill(status, text).className = `health ${kind}`;
      const script = bench.session?.script;
      fill(setup, script && `Seed ${script.seed} · today is ${script.today}`);
    },
  );
  const heading = h("h1", {}, "probdial ", h("span", {}, origin === "report" ? "report" : "workbench"));
  return h(
    "header",
    { class: "banner" },
    heading,
    h("code", { class: "gap" }, bench.workspace.main, title && ` · ${title}`),
    setup,
    licences(),
    status,
  );
}

export function notices(bench: Workbench): HTMLElement {
  const box = h("div", { class: "notice", role: "alert" });
  const close = button("×", () => bench.show({ notice: [] }), { class: "icon", "aria-label": "Dismiss" });
  bench.watch(
    () => [bench.focus.notice],
    () => {
      const { notice } = bench.focus;
      // A transcript's lines have no source to open.
      const items = fewOf(notice, MOST_NOTICES, (each) => {
        const { span, message } = each;
        const isSource =
          !span || bench.workspace.drafts.has(span.file) || bench.session?.domain.files.includes(span.file);
        return problem(
          bench,
          isSource ? each : { ...each, span: undefined, message: `${span.file}:${span.line}: ${message}` },
        );
      });
      fill(box, notice.length > 0 && [h("div", { class: "scroll" }, items), close]);
    },
  );
  return box;
}
