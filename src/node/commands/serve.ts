import { type Command, InvalidArgumentError, Option } from "commander";
import { addRunOptions } from "../domain-options.ts";
import { SERVE_HELP } from "../help.ts";
import type { ServeOptions } from "../serve/start.ts";
import { storeOption } from "../serve/store-option.ts";
import { portNumber } from "../whole-number.ts";

const SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };

function milliseconds(text: string): number {
  const [, amount, unit] = /^([1-9]\d{0,5})([smhd])$/.exec(text) ?? [];
  if (unit) return Number(amount) * SECONDS[unit] * 1000;
  throw new InvalidArgumentError("Give a time such as 90s, 30m, 12h or 7d.");
}

export function define(program: Command): void {
  const command = program
    .command("serve")
    .addHelpText("after", SERVE_HELP)
    .description("Serve a domain over HTTP. With PROBDIAL_TOKEN set, requests need it as a bearer token.")
    .argument("<domain>", "domain file")
    .option("--host <address>", "any but loopback needs PROBDIAL_TOKEN", "127.0.0.1")
    .option("-p, --port <number>", "0 takes any free one", portNumber, 8080)
    .addOption(storeOption())
    .addOption(
      new Option("--expire <time>", "delete a dialogue this long after its latest turn")
        .argParser(milliseconds)
        .default(milliseconds("24h"), "24h"),
    )
    .option("--allow-origin <origin>", "a site whose pages may call it (repeatable)", (site, sites: string[] = []) => [
      ...sites,
      site,
    ])
    .option("--record", "keep what is said, for `probdial export`")
    .option("--log-words", "log the messages of errors, which may quote users");
  addRunOptions(command).action(async (domain: string, options: ServeOptions) => {
    await (await import("../serve/start.ts")).serve(domain, options);
  });
}
