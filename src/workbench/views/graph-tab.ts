import { toDot } from "../../authoring/graph/dot.ts";
import type { Graph, Vertex, VertexKind } from "../../authoring/graph/graph.ts";
import { toSvg } from "../../authoring/graph/svg.ts";
import { graphOf } from "../../authoring/graph/views.ts";
import { faultsOf } from "../../base/diagnostic.ts";
import type { Workbench } from "../model/workbench.ts";
import { Canvas } from "./canvas.ts";
import { button, checkbox, download, dress, fill, h, placeholder, svg } from "./dom.ts";
import { problem } from "./parts.ts";

const MOST_IN_TOOLTIP = 1000;
const EMPTY = { rules: "No rule had an effect in this turn.", network: "The state is empty." };
const LEGEND: Readonly<Partial<Record<VertexKind, string>>> = {
  variable: "variable",
  parameter: "parameter",
  cause: "common cause",
  rule: "rule",
  utility: "utility rule",
  decision: "decision",
};

/** In full, since a drawing cuts long names and values. */
function tooltipOf({ name, rows = [] }: Vertex): string {
  return [name, ...rows.map((row) => row.join("  ").trim().slice(0, MOST_IN_TOOLTIP))].join("\n");
}

/** A variable leads to the explanation of the update that is drawn, and a rule to its source. */
function wire(bench: Workbench, turn: number, graph: Graph, picture: Element): void {
  for (const title of picture.querySelectorAll("title")) title.remove();
  picture.querySelector(".graph > polygon")?.remove();
  const nodes = new Map([...picture.querySelectorAll(".node")].map((node) => [node.id, node]));
  for (const [i, vertex] of graph.vertices.entries()) {
    const { kind, name, span, round } = vertex;
    const node = nodes.get(`v${i}`);
    node?.removeAttribute("id");
    if (!node || kind === "cause") continue;
    node.prepend(svg("title", {}, tooltipOf(vertex)));
    if (kind === "module") continue;
    const onclick = () => (span ? bench.reveal(span) : bench.explain({ variable: name, moment: { turn, round } }));
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onclick();
    };
    dress(node, { role: "button", tabindex: 0, onclick, onkeydown });
  }
}

export function graphTab(bench: Workbench, view: "rules" | "network"): HTMLElement {
  const canvas = new Canvas();
  const legend = h("span", { class: "legend" });
  const narrow = checkbox("", () => bench.show());
  const label = narrow.element.appendChild(h("span"));
  const chosen = () => {
    const { subject } = bench.focus;
    return subject && "variable" in subject ? subject.variable : undefined;
  };
  let graph: Graph | undefined;

  async function draw(): Promise<void> {
    const { session, step, focus } = bench;
    narrow.element.hidden = chosen() === undefined;
    fill(label, "Only what leads to ", h("code", {}, chosen()));
    if (!session || !step || focus.tab !== view) return;
    const selection = { all: focus.showsHidden, focus: narrow.input.checked ? chosen() : undefined };
    const drawn = graphOf(
      view,
      session.domain,
      { before: bench.previous?.state, state: step.state, trace: step.trace },
      selection,
    );
    graph = drawn;
    const kinds = new Set<string>(drawn.vertices.map(({ kind }) => kind));
    fill(
      legend,
      Object.entries(LEGEND).map(([kind, name]) => kinds.has(kind) && h("span", { class: kind }, name)),
    );
    if (drawn.size === 0)
      return canvas.say(placeholder(selection.focus ? `${selection.focus} is not in this graph.` : EMPTY[view]));
    try {
      const text = await toSvg(drawn);
      if (graph !== drawn) return;
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      wire(bench, step.number, drawn, picture);
      canvas.show(picture as Element as SVGSVGElement);
    } catch (cause) {
      canvas.say(faultsOf(cause).map((each) => problem(bench, each)));
    }
  }

  bench.watch(
    () => [bench.focus.tab === view, bench.step, bench.focus.showsHidden, chosen(), narrow.input.checked],
    () => void draw(),
  );
  const tools = h(
    "div",
    { class: "tools" },
    narrow.element,
    h("span", { class: "gap" }),
    canvas.controls,
    button("SVG", async () => graph && download(`${view}.svg`, "image/svg+xml", await toSvg(graph)), {
      title: "Download",
    }),
    button("DOT", () => graph && download(`${view}.dot`, "text/vnd.graphviz", toDot(graph)), { title: "Download" }),
  );
  return h("div", {}, tools, canvas.element, h("footer", {}, legend));
}
