// Makes the learnt files of the bundled and the benchmark domains again. Run it after the shipped model has changed.
import { execFileSync } from "node:child_process";
import { writeFlightLogs } from "./flight-logs.mjs";

const DOMAINS = [
  {
    domain: "domains/flights/flights",
    logs: writeFlightLogs(),
    today: "2019-03-01",
    credit:
      "Trained on the Schema-Guided Dialogue data set (Rastogi et al., 2020, Google; CC BY-SA 4.0), and on model-written chats.",
  },
  {
    domain: "bench/real/tables",
    logs: "../shared/real/tables/train.jsonl",
    credit: "Trained on RESTAURANTS-8K (Coope et al., 2020, PolyAI; CC BY 4.0).",
  },
  {
    domain: "bench/real/venues",
    logs: "../shared/real/venues/train.jsonl",
    credit: "Trained on WOZ 2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache 2.0).",
  },
  {
    domain: "bench/real/venues-de",
    logs: "../shared/real/venues-de/train.jsonl",
    credit: "Trained on the German translation of WOZ 2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache 2.0).",
  },
];

for (const { domain, logs, credit, today = "2018-08-01" } of DOMAINS) {
  const options = [
    "--domain",
    `${domain}.xml`,
    "--out",
    `${domain}.readings.json`,
    "--today",
    today,
    "--credit",
    credit,
  ];
  execFileSync(process.execPath, ["dist/cli.cjs", "learn", logs, ...options], { stdio: "inherit" });
}
