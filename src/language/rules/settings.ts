import { fail } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import { splitOutsideBrackets } from "../../base/text.ts";
import { readNumber } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";

export interface Settings {
  readonly user: string;
  readonly system: string;
  readonly floor: string;
  readonly horizon: number;
  readonly discount: number;
  readonly samples: number;
  /** The most joint values kept for one group of dependent variables. */
  readonly budget: number;
  /** With `offline`, the parameters move only when they are being learnt, and not in every dialogue. */
  readonly learning: "online" | "offline";
  /** The parameters that are declared offline, whatever `learning` says of the rest. */
  readonly offline: readonly string[];
  /** Names or patterns of the variables that people want to see first. */
  readonly monitor: readonly string[];
  /** Names or patterns of the variables that dumps leave out. */
  readonly hide: readonly string[];
  /** Every child of every `<settings>`, in file order, except that a file's own follow those of its imports. */
  readonly elements: readonly XmlElement[];
  /** The text of the last setting of that name. */
  get(name: string): string | undefined;
}

/** The settings under which every parameter moves. */
export const LEARNING_ALL = { learning: "online", offline: [] } as const satisfies Partial<Settings>;

/** Whether evidence moves the parameter. */
export function isLearnt({ learning, offline }: Settings, parameter: string): boolean {
  return learning === "online" && !offline.includes(parameter);
}

export function namesIn({ text }: XmlElement): string[] {
  return splitOutsideBrackets(text, ", \n\t");
}

export function readSettings(
  elements: readonly XmlElement[],
  offline: readonly string[],
  problems: Problems,
): Settings {
  const named = (name: string) => elements.filter((element) => element.name === name);
  const last = <T>(name: string, fallback: T, read: (element: XmlElement) => T): T =>
    problems.each(named(name), read).at(-1) ?? fallback;
  const variable = (name: string, fallback: string) =>
    last(name, fallback, ({ text, span }) => text || fail("bad-setting", `<${name}> must name a variable.`, span));
  const number = (name: string, fallback: number, least: number, most: number) =>
    last(name, fallback, (element) => {
      const value = readNumber(element.text, `<${name}>`, element);
      if (value >= least && value <= most) return value;
      return fail("bad-setting", `<${name}> must be between ${least} and ${most}.`, element.span);
    });
  const either = <T extends string>(name: string, options: readonly [T, T]) =>
    last(name, options[0], ({ text, span }) => {
      const message = `<${name}> must be "${options[0]}" or "${options[1]}".`;
      return options.find((option) => option === text) ?? fail("bad-setting", message, span, didYouMean(text, options));
    });
  return {
    user: variable("user", "u_u"),
    system: variable("system", "u_m"),
    floor: variable("floor", "floor"),
    horizon: Math.floor(number("horizon", 1, 1, 100)),
    discount: number("discount", 1, 0, 1),
    samples: Math.floor(number("samples", 4000, 10, 1_000_000)),
    budget: Math.floor(number("budget", 512, 2, 100_000)),
    learning: either("learning", ["online", "offline"]),
    offline,
    monitor: named("monitor").flatMap(namesIn),
    hide: named("hide").flatMap(namesIn),
    elements,
    get: (name) => named(name).at(-1)?.text,
  };
}
