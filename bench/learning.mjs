// What learning achieves on OpenDial's robot example, for five seeds. Needs ../shared.
import { agreement, learn } from "../src/authoring/learning/recordings.ts";
import { simulate } from "../src/authoring/learning/simulation.ts";
import { loadDomainFile } from "../src/node/load.ts";
import { openTranscript } from "../src/node/transcript-file.ts";

const example = (name) => `../shared/conformance/domains/opendial/examples/${name}`;
const domain = await loadDomainFile(example("example-step-by-step_params.xml"));
const simulator = await loadDomainFile(example("example-simulator.xml"));
const recordings = [await openTranscript(example("woz-dialogue.xml"), { settings: domain.settings })];
const theta = (parameters) => parameters.get("theta_repeat").mean[0].toFixed(3);

const rows = [];
for (const seed of [1, 2, 3, 4, 5]) {
  const taught = await learn(domain, recordings, { seed });
  const repeated = async (parameters) => (await agreement(domain, recordings, { seed, parameters })).repeated;
  const learnt = (await simulate(domain, simulator, { seed })).parameters;
  // Judged on other dialogues than it learnt from.
  const earned = async (parameters) => {
    const { mean, margin } = (await simulate(domain, simulator, { seed: 100 + seed, frozen: true, parameters })).reward;
    return `${mean.toFixed(3)} ± ${margin.toFixed(3)}`;
  };
  rows.push({
    seed,
    "wizard: theta": theta(taught),
    "repeated before": await repeated(),
    "repeated after": await repeated(taught),
    "rewards: theta": theta(learnt),
    "prior earns": await earned(),
    "learnt earns": await earned(learnt),
  });
}
console.table(rows);
