import type { Viz } from "@viz-js/viz";
import { fail } from "../../base/diagnostic.ts";
import { toDot } from "./dot.ts";
import type { Graph } from "./graph.ts";

/** Vertices and edges. Layout time grows much faster than this does, and nobody could read the picture. */
export const MOST_DRAWN = 1500;

let viz: Promise<Viz> | undefined;

export async function toSvg(graph: Graph): Promise<string> {
  if (graph.size > MOST_DRAWN) {
    const message = `This graph has ${graph.size} nodes and arrows, and the limit for a drawing is ${MOST_DRAWN}.`;
    fail("limit", message, undefined, "Focus on one variable, or write it as DOT.");
  }
  viz ??= import("@viz-js/viz").then(({ instance }) => instance());
  return (await viz).renderString(toDot(graph), { format: "svg" });
}
