import { fileURLToPath } from "node:url";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

export const TODAY = "2027-03-01";

/** This file is the server's module too. */
export const backends = { hire: { perform: () => ({ result: { reference: "X7" } }) } };

const BIKES = ["a road bike", "a tandem", "a folding bike"];

/** Each gives the turns of its nth dialogue, and what the last reply must hold. */
export const WORKLOADS = {
  task: {
    domain: path("bikes.xml"),
    module: path("workload.mjs"),
    turns: (n) => [
      `I'd like to hire ${BIKES[n % 3]}`,
      "When are you open?",
      `March ${2 + (n % 13)}`,
      "yes please",
      `no, March ${15 + (n % 14)}`,
      "yes",
    ],
    ending: "X7",
  },
  plain: {
    domain: path("../../domains/examples/hello.xml"),
    module: path("workload.mjs"),
    turns: (n) => ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].map((name) => `I am ${name}${n % 50}`),
    ending: "Flo",
  },
};
