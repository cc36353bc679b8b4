import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import { subexpressions } from "../../language/syntax/expression.ts";
import type { Survey } from "./survey.ts";

/** An element past the end of a parameter, as in `theta[2]` of a Dirichlet with two alphas. */
export function checkParameterElements({ entries, definition }: Survey): Diagnostic[] {
  const effects = entries.flatMap(({ rule }) => rule.cases.flatMap((each) => each.effects));
  return effects.flatMap(({ weight, span }) =>
    (typeof weight === "number" ? [] : subexpressions(weight.formula.expression)).flatMap((node) => {
      if (node.type !== "element" || node.of.type !== "reference" || node.index.type !== "number") return [];
      const declared = definition.variables.get(node.of.name);
      const size = declared?.kind === "continuous" ? declared.distribution.mean.length : Infinity;
      if (node.index.value < size) return [];
      const message = `${node.of.name} has ${plural(size, "element")}, so ${node.of.name}[${node.index.value}] has no value.`;
      return [warning("undeclared-parameter", message, span, "Elements count from 0.")];
    }),
  );
}
