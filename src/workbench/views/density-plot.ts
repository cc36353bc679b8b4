import type { Continuous } from "../../base/continuous.ts";
import { densityOf, slices } from "../model/density.ts";
import { h, svg } from "./dom.ts";

const SLICES = 160;
const HEIGHT = 40;

const short = (number: number): string => String(Number(number.toPrecision(3)));

/** The density of one component, over a dashed one for the turn before if that differs. */
export function densityPlot(parameter: Continuous, earlier: Continuous | undefined, component: number): HTMLElement {
  const now = densityOf(parameter, component);
  const all = earlier && earlier !== parameter ? [now, densityOf(earlier, component)] : [now];
  const from = Math.min(...all.map((density) => density.from));
  const to = Math.max(...all.map((density) => density.to));
  const curves = all.map((density) => slices(density, from, to, SLICES));
  // A flat density would otherwise fill the plot like a bar.
  const top = Math.max(...curves.flat(), 2 / SLICES);
  const paths = curves.map((heights, i) => {
    const line = heights
      .map((height, x) => `${x + 0.5},${(HEIGHT - ((HEIGHT - 2) * height) / top).toFixed(1)}`)
      .join(" ");
    return svg("path", { class: i === 0 ? "now" : "before", d: `M0,${HEIGHT} L${line} ${SLICES},${HEIGHT}` });
  });
  const x = (SLICES * (now.mean - from)) / (to - from);
  const moments = `${parameter.mean.length > 1 ? `[${component}] ` : ""}${short(now.mean)} ± ${short(now.deviation)}`;
  const frame = { viewBox: `0 0 ${SLICES} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": moments };
  return h(
    "figure",
    { class: "density" },
    svg("svg", frame, paths, svg("path", { class: "mean", d: `M${x},0 V${HEIGHT}` })),
    h("figcaption", {}, h("span", {}, short(from)), h("b", {}, moments), h("span", {}, short(to))),
  );
}
