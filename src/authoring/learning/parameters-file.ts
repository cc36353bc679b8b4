import type { Continuous, Parameters } from "../../base/continuous.ts";
import { escapeXml } from "../../base/escape.ts";

/** Tells a file that we wrote, and may write again, from an author's. */
export const LEARNT_MARK = "Parameters learnt by probdial, format 1.";

function distributionXml(distribution: Continuous): [type: string, children: string[]] {
  if (distribution.family === "gaussian") {
    const list = (numbers: readonly number[]) => (numbers.length === 1 ? `${numbers[0]}` : `[${numbers.join(",")}]`);
    return [
      "gaussian",
      [`<mean>${list(distribution.mean)}</mean>`, `<variance>${list(distribution.variance)}</variance>`],
    ];
  }
  const alphas = distribution.alphas.map((alpha) => `<alpha>${alpha}</alpha>`);
  if (distribution.family === "dirichlet") return ["dirichlet", alphas];
  const range = [`<min>${distribution.min}</min>`, `<max>${distribution.max}</max>`];
  return distribution.alphas.every((alpha) => alpha === 1) ? ["uniform", range] : ["beta", [...alphas, ...range]];
}

/** A `<parameters>` file with each whole distribution, so that learning can go on from it. */
export function parametersXml(parameters: Parameters): string {
  const variables = [...parameters].flatMap(([name, distribution]) => {
    const [type, children] = distributionXml(distribution);
    const lines = [`  <distrib type="${type}">`, ...children.map((child) => `    ${child}`), "  </distrib>"];
    return [`<variable id="${escapeXml(name)}">`, ...lines, "</variable>"].map((line) => `  ${line}`);
  });
  const comment = `<!-- ${LEARNT_MARK} Import this file after the parameters that it replaces. -->`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', comment, "<parameters>", ...variables, "</parameters>", ""].join(
    "\n",
  );
}
