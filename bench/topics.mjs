// The processor time to learn tasks from their examples, and to choose among them. Usage: npm run bench:topics
import { areas } from "../scripts/topics-data.mjs";
import { loadLanguage } from "../src/understanding/languages/index.ts";
import { trainChooser } from "../src/understanding/topics/chooser.ts";

const language = await loadLanguage("en");
const lexicon = await language.topics();
const pools = areas.flatMap(({ pools }) => Object.values(pools));

function microseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

for (const count of [15, 60, 150]) {
  // Past the 60 tasks of the data, each comes again with other examples.
  const topics = Array.from({ length: count }, (_, at) => ({
    examples: pools[at % pools.length].slice(10 * Math.floor(at / pools.length)).slice(0, 10),
    related: [],
  }));
  const texts = pools.slice(0, count).flatMap((pool) => pool.slice(30));
  let chooser;
  const training = microseconds(() => {
    chooser = trainChooser(topics, language, lexicon);
  });
  const pass = () => Math.round(microseconds(() => texts.map(chooser.choose)) / texts.length);
  const [first, ...later] = Array.from({ length: 5 }, pass);
  console.log(
    `${count} tasks: ${Math.round(training / 1000)} ms to learn; ${first} µs a text, then ${later.at(-1)} µs`,
  );
}
