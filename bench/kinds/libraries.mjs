// Scores two libraries as run.mjs scores the kinds. They are no dependencies of the project, so install them first:
// npm install --no-save chrono-node@2 @microsoft/recognizers-text-suite@1
import recognizers from "@microsoft/recognizers-text-suite";
import * as chrono from "chrono-node";
import { score } from "./stated.mjs";

const EVERY = 5;
const two = (number) => String(number).padStart(2, "0");

function byChrono({ text, today, kind }) {
  if (kind !== "date" && kind !== "time") return undefined;
  const results = chrono.parse(text, new Date(`${today}T00:00`), { forwardDate: true });
  const moments = results.flatMap(({ start, end }) => (end ? [start, end] : [start]));
  if (kind === "time")
    return moments.filter((at) => at.isCertain("hour")).map((at) => `${two(at.get("hour"))}:${two(at.get("minute"))}`);
  return moments
    .filter((at) => at.isCertain("day") || at.isCertain("weekday"))
    .map((at) => `${at.get("year")}-${two(at.get("month"))}-${two(at.get("day"))}`);
}

/** It gives both the past and the future date, and both halves of the day. Either counts as right. */
function byRecognizers({ text, today, kind }) {
  const valuesOf = (results) => results.map(({ resolution }) => resolution?.value).filter(Boolean);
  if (kind === "number") return valuesOf(recognizers.recognizeNumber(text, "en-us"));
  if (kind === "money") return valuesOf(recognizers.recognizeCurrency(text, "en-us"));
  if (kind !== "date" && kind !== "time") return undefined;
  const results = recognizers.recognizeDateTime(text, "en-us", 0, new Date(`${today}T00:00`));
  const moments = results
    .flatMap(({ resolution }) => resolution?.values ?? [])
    .flatMap(({ value, start, end }) => [value, start, end]);
  return moments.flatMap((moment) => (kind === "date" ? /\d{4}-\d\d-\d\d/ : /\d\d:\d\d/).exec(moment) ?? []);
}

for (const read of [byChrono, byRecognizers]) console.log(read.name, score(read, { every: EVERY }));
