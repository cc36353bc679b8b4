import { parseXml } from "@rgrove/parse-xml";
import { expect, test } from "vitest";
import { lineChart } from "../../../src/authoring/charts/line-chart.ts";

const chart = (series, title = "Title") => lineChart({ title, xLabel: "x", yLabel: "y", series });

test("the least and greatest points lie at the corners of the plot", () => {
  const svg = chart([
    {
      name: "a",
      points: [
        [0, 0.2],
        [100, 0.8],
      ],
    },
  ]);
  expect(svg).toContain('points="72,364 696,44"');
  expect(svg).toContain(">0.3</text>");
});

test("text stays text", () => {
  const name = '<script>"&';
  const { root } = parseXml(chart([{ name, points: [[1, 1]] }], name));
  expect(root.children.filter((child) => child.text === name).map((child) => child.name)).toEqual([
    "title",
    "text",
    "text",
  ]);
});

test.each([
  [[]],
  [[[1, 5]]],
  [
    [
      [1, 0],
      [2, 0],
    ],
  ],
  [
    [
      [1, Number.NaN],
      [2, Infinity],
    ],
  ],
])("points %j give finite coordinates", (points) => {
  expect(chart([{ name: "a", points }])).not.toMatch(/NaN|Infinity/);
});
