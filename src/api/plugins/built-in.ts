import type { Diagnostic } from "../../base/diagnostic.ts";
import type { Module } from "../../engine/dialogue/module.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { LibraryOptions } from "./library.ts";

// The only code that a domain file can name. Each is imported when a domain first asks for it.

const kinds = () => import("./kinds.ts");
const library = () => import("./library.ts");
const saying = () => import("./saying.ts");
const propositions = () => import("./propositions.ts");
const sets = () => import("./sets.ts");
const terms = () => import("./terms.ts");
const vectors = () => import("./vectors.ts");
const wording = () => import("./wording.ts");

export const FUNCTIONS: ReadonlyMap<string, () => Promise<DomainFunction>> = new Map([
  ["probdial:substitute", async () => (await terms()).substitute],
  ["probdial:negate", async () => (await propositions()).negate],
  ["probdial:functorOf", async () => (await terms()).functorOf],
  ["probdial:arguments", async () => (await terms()).allArguments],
  ["probdial:argument", async () => (await terms()).argument],
  ["probdial:fresh", async () => (await terms()).fresh],
  ["probdial:mentions", async () => (await kinds()).mentions],
  ["probdial:terms", async () => (await kinds()).terms],
  ["probdial:asKind", async () => (await kinds()).asKind],
  ["probdial:trimWords", async () => (await kinds()).trimWords],
  ["probdial:inWords", async () => (await kinds()).inWords],
  ["probdial:shiftDate", async () => (await kinds()).shiftDate],
  ["probdial:daysUntil", async () => (await kinds()).daysUntil],
  ["probdial:minutesOf", async () => (await kinds()).minutesOf],
  ["probdial:affirm", async () => (await propositions()).affirm],
  ["probdial:termOf", async () => (await propositions()).termOf],
  ["probdial:variablesOf", async () => (await propositions()).variablesOf],
  ["probdial:newVariable", async () => (await propositions()).newVariable],
  ["probdial:fieldOf", async () => (await propositions()).fieldOf],
  ["probdial:firstOf", async () => (await sets()).firstOf],
  ["probdial:lastOf", async () => (await sets()).lastOf],
  ["probdial:memberAt", async () => (await sets()).memberAt],
  ["probdial:sizeOf", async () => (await sets()).sizeOf],
  ["probdial:oneOrAll", async () => (await sets()).oneOrAll],
  ["probdial:draft", async () => (await saying()).draft],
  ["probdial:phrase", async () => (await saying()).phrase],
  ["probdial:say", async () => (await saying()).say],
  ["probdial:spellOut", async () => (await saying()).spellOut],
  ["probdial:boundOf", async () => (await import("./bounds.ts")).boundOf],
  ["probdial:joined", async () => (await wording()).joined],
  ["probdial:cueOf", async () => (await wording()).cueOf],
  ["probdial:dot", async () => (await vectors()).dot],
  ["probdial:logistic", async () => (await vectors()).logistic],
  ["opendial.utils.MathUtils$DotProduct", async () => (await vectors()).dot],
  ["opendial.utils.MathUtils$LogisticFunction", async () => (await vectors()).logistic],
]);

/** The functions for which a domain's language and kinds must be loaded. */
export const READ_KINDS: readonly string[] = [
  "probdial:mentions",
  "probdial:asKind",
  "probdial:inWords",
  "probdial:draft",
  "probdial:phrase",
  "probdial:say",
  "probdial:spellOut",
];

type Maker = (settings: Settings, options: LibraryOptions, diagnostics: Diagnostic[]) => Promise<Module>;

export const MODULES: ReadonlyMap<string, Maker> = new Map<string, Maker>([
  ["probdial:understanding", async (...args) => (await library()).listeningModule(...args)],
  ["probdial:backend", async (...args) => (await library()).backendsModule(...args)],
  ["probdial:records", async (...args) => (await import("./records.ts")).recordsModule(...args)],
]);
