import { escapeXml } from "../../base/escape.ts";

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface LineChart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
}

const WIDTH = 720;
const PLOT = { left: 72, right: 696, top: 44, bottom: 364 };
const LEGEND_TOP = PLOT.bottom + 64;
const LEGEND_ROW = 18;
// Okabe and Ito's colours, which colour-blind readers can tell apart. Once they are used up, the dashes change.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
const DASHES = ["none", "6 3", "2 3"];

interface Axis {
  readonly ticks: readonly number[];
  /** The position of a value, in pixels. */
  place(value: number): number;
}

/** An axis from pixel `from` to pixel `to`, with about five ticks at round numbers. */
function axisOf(values: readonly number[], from: number, to: number): Axis {
  let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  let high = values.reduce((a, b) => Math.max(a, b), low);
  if (high - low <= 1e-9 * Math.abs(low))
    [low, high] = [low - (Math.abs(low) || 1) / 2, high + (Math.abs(low) || 1) / 2];
  const rough = (high - low) / 7;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12))),
    place: (value) => Math.round(10 * (from + ((value / step - first) / (last - first)) * (to - from))) / 10,
  };
}

function text(content: string | number, x: number, y: number, anchor: string, more = ""): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}"${more}>${escapeXml(String(content))}</text>`;
}

function drawSeries({ name, points }: Series, at: number, x: Axis, y: Axis): string[] {
  const colour = COLOURS[at % COLOURS.length];
  const dashes = DASHES[Math.floor(at / COLOURS.length) % DASHES.length];
  const stroke = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"`;
  const placed = points.map((point) => [x.place(point[0]), y.place(point[1])]);
  const row = LEGEND_TOP + at * LEGEND_ROW;
  return [
    placed.length === 1
      ? `<circle cx="${placed[0][0]}" cy="${placed[0][1]}" r="3" fill="${colour}"/>`
      : `<polyline points="${placed.join(" ")}" stroke-linejoin="round" ${stroke}/>`,
    `<path d="M${PLOT.left} ${row - 4}h24" ${stroke}/>`,
    text(name, PLOT.left + 32, row, "start"),
  ];
}

/** A standalone SVG document. Points that are not finite are left out. */
export function lineChart({ title, xLabel, yLabel, series }: LineChart): string {
  const drawn = series.map(({ name, points }) => ({
    name,
    points: points.filter((point) => point.every(Number.isFinite)),
  }));
  const coordinates = (which: 0 | 1) => drawn.flatMap(({ points }) => points.map((point) => point[which]));
  const x = axisOf(coordinates(0), PLOT.left, PLOT.right);
  const y = axisOf(coordinates(1), PLOT.bottom, PLOT.top);
  const size = `width="${WIDTH}" height="${LEGEND_TOP + series.length * LEGEND_ROW}"`;
  const view = `0 0 ${WIDTH} ${LEGEND_TOP + series.length * LEGEND_ROW}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${view}" role="img" font-family="sans-serif" font-size="13">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect ${size} fill="white"/>`,
    text(title, WIDTH / 2, 26, "middle", ' font-size="16"'),
    ...y.ticks.map((tick) => `<path d="M${PLOT.left} ${y.place(tick)}H${PLOT.right}" stroke="#ddd"/>`),
    ...y.ticks.map((tick) => text(tick, PLOT.left - 8, y.place(tick) + 4, "end")),
    ...x.ticks.map((tick) => text(tick, x.place(tick), PLOT.bottom + 18, "middle")),
    `<path d="M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}" fill="none" stroke="#555"/>`,
    text(xLabel, (PLOT.left + PLOT.right) / 2, PLOT.bottom + 40, "middle"),
    text(yLabel, -(PLOT.top + PLOT.bottom) / 2, 18, "middle", ' transform="rotate(-90)"'),
    ...drawn.flatMap((line, at) => drawSeries(line, at, x, y)),
    "</svg>\n",
  ].join("\n");
}
