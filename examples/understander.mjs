// Plugs in another understander. It stands in for a language model: it reads "the usual" from a customer's last order,
// and leaves all else to the one that ships. Checks, corrections and the read-back need no code here.
// Usage: node examples/understander.mjs
import { loadDomain } from "probdial";

const CAFE = `<domain>
  <settings><kind.drink>tea; coffee; cocoa</kind.drink><kind.size>small; large</kind.size></settings>
  <task id="order">
    <question id="drink" kind="drink"><ask>What would you like?</ask></question>
    <question id="size" kind="size"><ask>Small or large?</ask></question>
    <confirm>A @size @drink. Is that right?</confirm>
    <done>Coming up.</done>
  </task>
</domain>`;

/** A real one would send the text and the context to a service, and get moves back. */
async function consult(text, context) {
  if (!/\b(the|my) usual\b/i.test(text)) return undefined;
  const lastOrder = { drink: "coffee", size: "large" };
  const moves = context.task.questions.map(({ id }) => ({ type: "answer", question: id, value: lastOrder[id] }));
  // What the readings leave over is "not understood".
  return [{ moves, probability: 0.95, reasons: [{ reason: "it was the last order", weight: 3 }] }];
}

const understander = (shipped) => ({
  async understand(hypotheses, context) {
    const own = await shipped.understand(hypotheses, context);
    return Promise.all(hypotheses.map(async ({ text }, at) => (await consult(text, context)) ?? own[at]));
  },
});

const dialogue = await (await loadDomain(CAFE, { understander })).start();
console.log("M:", ...dialogue.last.said);
for (const user of ["The usual, please.", "No, make it a small one.", "Yes."]) {
  console.log("U:", user);
  console.log("M:", ...(await dialogue.send({ user })).said);
}
