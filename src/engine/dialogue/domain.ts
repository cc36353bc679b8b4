import type { Continuous, Parameters } from "../../base/continuous.ts";
import { localDay } from "../../base/day.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { Program } from "../grounding/program.ts";
import { type Dependents, predictionDependents } from "../planning/observations.ts";
import { makesEvidence } from "../runtime/agreement.ts";
import { Expectations } from "../runtime/expectations.ts";
import type { Compiled } from "./beliefs.ts";
import { Dialogue } from "./dialogue.ts";
import type { WorldEffect } from "./module.ts";
import type { ModuleHost } from "./module-host.ts";
import { blankMoment } from "./moment.ts";
import { checkIdentity, type RestoreOptions, type StartOptions } from "./options.ts";
import type { Snapshot } from "./snapshot.ts";

/** A loaded domain. Any number of independent dialogues can run on it. */
export class Domain {
  /** @internal */
  readonly compiled: Compiled;

  /** @internal */
  constructor(
    readonly definition: Definition,
    modules: ModuleHost,
    /** The warnings from reading its files. */
    readonly warnings: readonly Diagnostic[],
  ) {
    const { settings, models, variables } = definition;
    const parameters = new Map<string, Continuous>();
    for (const declared of variables.values()) {
      if (declared.kind === "continuous") parameters.set(declared.name, declared.distribution);
    }
    let dependents: Dependents | undefined;
    this.compiled = {
      definition,
      settings,
      modules,
      parameters,
      program: new Program(models, definition.namespaces),
      expectations: new Expectations(settings.samples),
      expectsEvidence: models.some(({ rules }) => rules.some(makesEvidence)),
      hidden: settings.hide.map(namePattern),
      dependents: () => (dependents ??= predictionDependents(models)),
    };
  }

  get settings(): Settings {
    return this.definition.settings;
  }

  /** As the domain declares them. */
  get parameters(): Parameters {
    return this.compiled.parameters;
  }

  /** The same domain under other settings. */
  withSettings(changes: Partial<Settings>): Domain {
    const settings = { ...this.settings, ...changes };
    return new Domain({ ...this.definition, settings }, this.compiled.modules, this.warnings);
  }

  /** The files that were read, the root first. */
  get files(): string[] {
    return [...this.definition.sources.keys()];
  }

  /** Begins a dialogue. What the system says at start-up is in its `last`. */
  async start(options: StartOptions = {}): Promise<Dialogue> {
    const {
      seed = 1,
      clock = localDay,
      today = clock(),
      inference = "auto",
      planner = true,
      explore = false,
    } = options;
    const identity = { id: options.id ?? randomId(), seed, today, inference, planner, explore };
    checkIdentity(identity);
    const declared = this.compiled.parameters;
    const parameters = options.parameters ? new Map([...declared, ...options.parameters]) : declared;
    const moment = blankMoment(seed, -1, parameters, { today, fixed: options.today !== undefined });
    const dialogue = new Dialogue(this.compiled, identity, moment, options);
    await dialogue.send({ restart: true, outcomes: options.outcomes });
    return dialogue;
  }

  /** Goes on from a snapshot, or its JSON text. The dialogue keeps its state, and follows this domain's rules. */
  async restore(snapshot: Snapshot | string, options: RestoreOptions = {}): Promise<Dialogue> {
    const { restore } = await import("./restore.ts");
    const [identity, moment, ledger] = await restore(snapshot, this.compiled, options);
    return new Dialogue(this.compiled, identity, moment, options, ledger);
  }

  /** Carries out an effect that a dialogue deferred. If its module has `performed`, send the outcome to the dialogue. */
  perform(effect: WorldEffect): Promise<EffectOutcome | undefined> {
    return this.compiled.modules.perform(effect);
  }
}

/** Only has to differ between dialogues. Loading the platform's cryptography would slow every start. */
function randomId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}
