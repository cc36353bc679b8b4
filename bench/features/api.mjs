// Times each feature through the built API, in a warm process.
import { loadDomain } from "probdial";
import { loadNsuClassifier } from "probdial/nsu";
import { checkDomain, Explainer, formatWhy, learn, simulate } from "probdial/tools";
import { timed } from "./timing.mjs";

export async function benchApi({ texts, turns, wizard, talk }) {
  const [domain, customer] = [await loadDomain(texts["shop.xml"]), await loadDomain(texts["customer.xml"])];
  const classifier = await loadNsuClassifier();
  const each = async (list, work) => {
    const all = async () => {
      for (const item of list) await work(item);
    };
    return (await timed(all)) / list.length;
  };
  const [dialogue, traced] = [await domain.start(), await domain.start({ explain: true })];
  const explainer = new Explainer(domain, traced);
  const recordings = [{ recording: false, entries: wizard.map((turn) => ({ turn })) }];
  return {
    load: await timed(() => loadDomain(texts["shop.xml"])),
    check: await timed(() => checkDomain(texts["shop.xml"])),
    turn: await each(turns, (turn) => dialogue.send(turn)),
    "turn, explained": await each(turns, async (turn) => {
      await traced.send(turn);
      formatWhy(explainer.why("a_m"));
    }),
    "learn, a turn": (await timed(() => learn(domain, recordings))) / wizard.length,
    "simulate, a turn": (await timed(() => simulate(domain, customer, { turns: wizard.length }))) / wizard.length,
    "classify, each": await each(talk, (item) => classifier.classify(item)),
    snapshot: await each(wizard, () => JSON.stringify(dialogue.snapshot())),
    restore: await each(Array(wizard.length).fill(JSON.stringify(dialogue.snapshot())), (text) => domain.restore(text)),
  };
}
