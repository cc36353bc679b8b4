export { Explainer, type TurnOption } from "./explainer.ts";
export type * from "./explanation.ts";
export type { WhyOptions } from "./why.ts";
export type { WhyNotOptions } from "./why-not.ts";
export { formatWhyNot } from "./why-not-text.ts";
export { formatWhy } from "./why-text.ts";
