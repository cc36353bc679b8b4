import { escapeXml } from "../../base/escape.ts";
import type { Graph, Vertex, VertexKind } from "./graph.ts";

const MOST_CHARACTERS = 36;
/** Past this size a tangled graph can take minutes to lay out with care, so Graphviz is told to settle for less. */
const LARGE = 450;
const HASTY = " nslimit=0.5 mclimit=0.1 splines=line";
/** The viewer picks the real font, and only fixed-width fonts all take the room that Graphviz has left for them. */
const FONT = "Courier";
const INK = "#1f2733";
const GREY = "#667085";

const LOOKS: Readonly<Record<VertexKind, string>> = {
  variable: 'style="rounded,filled" fillcolor="#eaf1fd" color="#7ea3e3"',
  parameter: 'style="rounded,filled" fillcolor="#f3eefc" color="#a98fdc"',
  cause: 'shape=circle style=dashed width=0.22 color="#667085"',
  decision: 'style=filled fillcolor="#e6f5ec" color="#4fa877"',
  model: 'style=filled fillcolor="#f1f2f4" color="#b4bac4"',
  rule: 'style=filled fillcolor="#f1f2f4" color="#b4bac4"',
  utility: 'shape=hexagon margin="0,0.02" style=filled fillcolor="#fdf3df" color="#d5a443"',
  module: 'shape=component style=filled fillcolor="#f1f2f4" color="#b4bac4"',
};
const FAINT = 'style=rounded color="#c9ced6"';

/** Text for an HTML-like label, in which Graphviz would also expand `\N` and the like. */
function cell(text: string): string {
  const characters = [...text.slice(0, 4 * MOST_CHARACTERS).replace(/\s+/g, " ")];
  const short = characters.length > MOST_CHARACTERS ? [...characters.slice(0, MOST_CHARACTERS - 1), "…"] : characters;
  // An empty element is a syntax error.
  return escapeXml(short.join("")).replaceAll("\\", "\\\\") || " ";
}

function labelOf({ kind, name, rows = [], faint }: Vertex): string {
  if (kind === "cause") return '""';
  const isPlain = faint || kind === "rule" || (rows.length === 0 && kind !== "variable");
  const title = isPlain ? cell(name) : `<b>${cell(name)}</b>`;
  if (rows.length === 0) return `<${title}>`;
  const lines = rows.map(([text, figure]) => {
    const right = figure && `<td align="right"><font point-size="9" color="${GREY}">  ${cell(figure)}</font></td>`;
    return `<tr><td align="left"><font point-size="9">${cell(text)}</font></td>${right}</tr>`;
  });
  const head = `<tr><td align="left" colspan="2">${title}</td></tr>`;
  return `<<table border="0" cellspacing="0" cellpadding="1">${head}${lines.join("")}</table>>`;
}

/** Vertices without an edge, in short chains. Left alone, they would all stand side by side. */
function chainsOf({ parents, vertices, flow }: Graph): Vertex[][] {
  const linked = new Set([...parents].flatMap(([vertex, others]) => (others.size > 0 ? [vertex, ...others] : [])));
  const lone = vertices.filter((vertex) => !linked.has(vertex));
  const length = Math.ceil((flow === "down" ? 2 : 0.5) * Math.sqrt(lone.length));
  return lone.flatMap((_, i) => (i % length === 0 ? [lone.slice(i, i + length)] : []));
}

/** The vertex at position N has the id `vN`, so that no name from a domain is ever an identifier. */
export function toDot(graph: Graph): string {
  const ids = new Map(graph.vertices.map((vertex, i) => [vertex, `v${i}`]));
  const lines = [
    `graph [rankdir=${graph.flow === "down" ? "TB" : "LR"} bgcolor="white" nodesep=0.15 ranksep=0.3 pad=0.15${graph.size > LARGE ? HASTY : ""}]`,
    `node [shape=box fontname="${FONT}" fontsize=10 fontcolor="${INK}" width=0 height=0.28 margin="0.1,0.05"]`,
    'edge [color="#98a2b3" arrowsize=0.6]',
  ];
  const chains = chainsOf(graph);
  // Graphviz lays unconnected parts out from the left, or from the bottom.
  for (const vertex of new Set(graph.flow === "right" ? [...chains.flat(), ...ids.keys()] : ids.keys())) {
    const id = ids.get(vertex);
    const look = vertex.faint ? `${FAINT} fontcolor="${GREY}"` : LOOKS[vertex.kind];
    lines.push(
      `${id} [id=${id} class="${vertex.kind}${vertex.faint ? " faint" : ""}" ${look} label=${labelOf(vertex)}]`,
    );
  }
  for (const [vertex, parents] of graph.parents) {
    for (const parent of parents) {
      lines.push(`${ids.get(parent)} -> ${ids.get(vertex)}${parent.kind === "cause" ? " [style=dashed]" : ""}`);
    }
  }
  for (const chain of chains.filter(({ length }) => length > 1)) {
    lines.push(`${chain.map((vertex) => ids.get(vertex)).join(" -> ")} [style=invis]`);
  }
  return `digraph probdial {\n${lines.map((line) => `  ${line};\n`).join("")}}\n`;
}
