import { isHidden } from "../../engine/dialogue/beliefs.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { isTemporary } from "../../engine/runtime/reduce.ts";
import type { State } from "../../engine/runtime/state.ts";
import type { RoundTrace } from "../../engine/runtime/trace.ts";
import { match } from "../../language/patterns/match.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import { isInLibrary } from "../explain/tasks/library.ts";
import { domainGraph } from "./domain-graph.ts";
import type { Graph, Vertex } from "./graph.ts";
import { networkGraph } from "./network-graph.ts";
import { turnGraph } from "./turn-graph.ts";

export const VIEWS = ["network", "rules", "domain"] as const;
export type GraphView = (typeof VIEWS)[number];

/** A turn, with the state that it found and the one that it left. */
export interface Traced {
  readonly before?: State;
  readonly state: State;
  readonly trace: readonly RoundTrace[];
}

export interface Selection {
  /** Also the variables that the domain hides, and the steps of the library. */
  readonly all?: boolean;
  /** Only what leads to this variable or rule. */
  readonly focus?: string;
}

function wholeGraph(view: GraphView, { definition, compiled }: Domain, turn: Traced | undefined, all = false): Graph {
  const shows = (name: string) => all || !isHidden(compiled, name);
  if (view === "domain" || !turn) return domainGraph(definition.models, compiled.modules.modules, shows);
  if (view === "network") return networkGraph(turn.state, [...turn.state.variables.keys()].filter(shows));
  const calls = (module: string, variable: string) => {
    const triggers = compiled.modules.modules.find(({ name }) => name === module)?.triggers ?? [];
    return triggers.length === 0 || triggers.some((trigger) => match(namePattern(trigger), variable));
  };
  return turnGraph(turn.trace, { before: turn.before, shows, calls });
}

/** A rule of the library that neither weighs nor decides, or a hidden variable that only the library sets. */
function isLibraryStep(graph: Graph, vertex: Vertex): boolean {
  const { kind, span, rows } = vertex;
  if (kind === "rule") return isInLibrary(span) && !rows?.length;
  const isLibrary = (setter: Vertex) => isInLibrary(setter.span) || setter.name.startsWith(LIBRARY);
  const setters = [...(graph.parents.get(vertex) ?? [])];
  return kind === "variable" && (!rows || isTemporary(vertex.name)) && setters.length > 0 && setters.every(isLibrary);
}

/** The domain's own graph needs no turn. */
export function graphOf(view: GraphView, domain: Domain, turn?: Traced, { all, focus }: Selection = {}): Graph {
  const whole = wholeGraph(view, domain, turn, all);
  const graph = focus === undefined ? whole : whole.leadingTo(focus);
  return view === "rules" && !all
    ? graph.without((vertex) => vertex.name !== focus && isLibraryStep(whole, vertex))
    : graph;
}
