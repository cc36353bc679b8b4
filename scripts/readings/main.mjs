import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Rng } from "../../src/base/rng.ts";
import { loadLanguage } from "../../src/understanding/languages/index.ts";
import { modelText, pack, weightsOf } from "../../src/understanding/readings/model/format.ts";
import { hashOf } from "../../src/understanding/readings/model/weights.ts";
import { examplesOf } from "../../src/understanding/readings/training/logs.ts";
import { LearntUnderstander } from "../../src/understanding/readings/understander.ts";
import { englishLogs, englishReplies } from "./corpora.mjs";
import { losses, reply, track } from "./evaluate.mjs";
import { modelOf, SCHEDULE, train, writerOf } from "./train.mjs";

const text = { type: "string" };
const { values: options } = parseArgs({
  options: { fold: text, share: text, set: text, o: text, misses: text, classes: text, und: text },
});
const language = await loadLanguage("en-US");
const share = Number(options.share ?? 1);
const foldOf = ({ group }) => (hashOf(group) >>> 4) % 3;
const FOLDS = {
  Banks: 0,
  Homes: 0,
  RentalCars: 0,
  Restaurants: 0,
  Media: 0,
  Hotels: 1,
  Events: 1,
  RideSharing: 1,
  Calendar: 1,
  Buses: 0,
  Flights: 2,
  Movies: 1,
  Music: 2,
  Services: 2,
};
const isHeld = (each) => String(FOLDS[each.group] ?? foldOf(each)) === options.fold;
const some = (list) => list.filter((_, at) => (at * share) % 1 < share - 1e-9);
const [logs, replies] = [englishLogs(language), englishReplies()];
const log = (what, lost) => {
  console.error(what, (process.cpuUsage().user / 1e6).toFixed(1));
  if (lost && options.misses)
    writeFileSync(
      `${options.misses}.lost`,
      [...lost].map(([s, l]) => `${l.length} ${s}: ${l.slice(0, 6).join(" / ")}`).join("\n"),
    );
};
const schedule = { ...SCHEDULE, ...JSON.parse(options.set ?? "{}") };
const classes = Number(options.classes ?? 0);
const kept = (list) => list.filter((each) => !isHeld(each));
const learnt = await train({
  language,
  logs: some(kept(logs)),
  replies: kept(replies).filter((r, at) => r.is !== "aside" || (at * share) % 1 < share - 1e-9),
  seed: 1,
  isWordless: !!options.und,
  share,
  schedule,
  classes,
  log,
});
const model = modelOf(options.und ? "und" : "en", learnt.changes());
console.error(Object.keys(model.weights).length, "features", pack(model).length / 2, "weights");
if (options.o) writeFileSync(options.o, modelText(model));
if (options.fold) {
  const weights = weightsOf([pack(model)]);
  const misses = [];
  const how = { classes, miss: (line) => misses.push(line) };
  const scales = [0.7, 0.85, 1, 1.15, 1.3];
  for (const set of ["services", "tables", "venues", "flights"]) {
    const held = logs
      .filter((each) => each.set === set && isHeld(each))
      .filter((_, at) => set !== "services" || at % 3 === 0);
    if (held.length === 0) continue;
    console.log(
      set,
      JSON.stringify((await track(held, weights, how)).figures),
      losses(
        held.filter((_, at) => at % 2).flatMap((each) => examplesOf(each, new LearntUnderstander(each.hand, weights))),
        weights,
        scales,
      ).join(" "),
    );
  }
  console.log(JSON.stringify(await reply(replies.filter(isHeld), language, weights, how)));
  console.log(
    "written",
    losses(writerOf(language, replies, Rng.seeded(5)).examples(0.05), weights, scales, how.miss).join(" "),
  );
  if (options.misses) writeFileSync(options.misses, misses.join("\n"));
  log("scored");
}
