import { InvalidArgumentError } from "commander";

/** Parses an option that is a whole number of at least `least`. */
export function wholeNumber(least = 0): (text: string) => number {
  return (text) => {
    if (/^-?\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number${least > -Infinity ? ` from ${least} up` : ""}.`);
  };
}

export function portNumber(text: string): number {
  const number = wholeNumber()(text);
  if (number > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return number;
}
