import { beta, type Continuous, dirichlet, gaussian } from "../../base/continuous.ts";
import { fail, type Span } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import type { Value } from "../../base/value.ts";
import { oneOf, readNumber, required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { warnOfPythonCall } from "./read-test.ts";

/** A `<variable>` of the initial state or the parameters. */
export type Declared = { readonly name: string; readonly span: Span } & (
  | { readonly kind: "discrete"; readonly outcomes: readonly (readonly [Value, number])[] }
  | { readonly kind: "continuous"; readonly distribution: Continuous }
);

const MOST_MASS = 1.01;
/** Squares and sums of such numbers are still finite. */
const LARGEST = 1e100;

function readDistribution(element: XmlElement, problems: Problems): Continuous {
  problems.checkShape(element, ["type"]);
  problems.children(element, ["mean", "variance", "min", "max", "alpha"], "warn");
  required(element, "type");
  const type = oneOf(element, "type", ["gaussian", "uniform", "dirichlet", "beta"]);
  const refuse = (reason: string) => fail("bad-distribution", `A ${type} distribution ${reason}.`, element.span);
  const numbers = (name: string) =>
    element.children
      .filter((child) => child.name === name)
      .flatMap((child) => {
        const pieces = child.text.startsWith("[") ? child.text.slice(1, -1).split(",") : [child.text];
        return pieces.map((piece) => readNumber(piece, `<${name}>`, child));
      })
      .map((number) => (Math.abs(number) <= LARGEST ? number : refuse(`cannot have a <${name}> beyond ${LARGEST}`)));

  if (type === "gaussian") {
    const [mean, variance] = [numbers("mean"), numbers("variance")];
    if (mean.length === 0 || mean.length !== variance.length) refuse("needs a <mean> and a <variance> of one length");
    return variance.every((spread) => spread >= 0)
      ? gaussian(mean, variance)
      : refuse("cannot have a negative variance");
  }
  const alphas = type === "uniform" ? [1, 1] : numbers("alpha");
  if (alphas.length < 2 || alphas.some((alpha) => alpha <= 0)) refuse("needs at least two <alpha>s, all above 0");
  if (type === "dirichlet") return dirichlet(alphas);
  if (alphas.length > 2) refuse("has two <alpha>s");
  const min = numbers("min")[0] ?? (type === "beta" ? 0 : Number.NaN);
  const max = numbers("max")[0] ?? (type === "beta" ? 1 : Number.NaN);
  return min < max ? beta(alphas, min, max) : refuse("needs a <min> that is below its <max>");
}

export function readVariable(element: XmlElement, problems: Problems): Declared {
  const { span } = element;
  const name = required(element, "id");
  problems.checkShape(element, ["id"]);
  const children = problems.children(element, ["value", "distrib"], "warn");
  const distribution = children.find((child) => child.name === "distrib");
  if (distribution) return { name, span, kind: "continuous", distribution: readDistribution(distribution, problems) };

  const outcomes = children.map((child) => {
    problems.checkShape({ ...child, text: "" }, ["prob"]);
    const probability = readNumber(child.attributes.prob ?? "1", "A probability", child);
    if (probability < 0) fail("negative-probability", "A probability cannot be negative.", child.span);
    warnOfPythonCall(child.text, child, problems);
    return [readValue(child.text), probability] as const;
  });
  const mass = outcomes.reduce((sum, [, probability]) => sum + probability, 0);
  if (mass > MOST_MASS) {
    const hint = "A <value> without a prob counts as 1.";
    fail("excess-probability", `The probabilities of ${name} sum to ${mass.toFixed(2)}, which is over 1.`, span, hint);
  }
  return { name, span, kind: "discrete", outcomes };
}
