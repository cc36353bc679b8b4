import { styleText } from "node:util";
import { type Paint, type Style, uniformStyle } from "../base/style.ts";
import { printable } from "./terminal.ts";

/** What stdout can show. It is plain data, so that it can be handed to another thread. */
export interface Screen {
  readonly coloured: boolean;
  readonly width: number;
}

const WIDTH_OF_A_PIPE = 110;

export function screen(): Screen {
  const { isTTY, columns } = process.stdout;
  const forced = process.env.FORCE_COLOR;
  const coloured = isTTY ? process.stdout.hasColors() : forced !== undefined && !["0", "false"].includes(forced);
  return { coloured, width: columns || WIDTH_OF_A_PIPE };
}

export function styleFor({ coloured, width }: Screen = screen()): Style {
  if (!coloured) return uniformStyle(printable, width);
  const paint = (...formats: Parameters<typeof styleText>[0][]): Paint => {
    const wrap = (text: string, format: (typeof formats)[number]) => styleText(format, text, { validateStream: false });
    const [open, close] = formats.reduce(wrap, "|").split("|");
    return (text) => open + printable(text) + close;
  };
  return {
    plain: printable,
    faint: paint("dim"),
    strong: paint("bold"),
    user: paint("bold", "cyan"),
    system: paint("bold", "magenta"),
    sentence: paint("italic", "cyan"),
    good: paint("green"),
    bad: paint("red"),
    width,
  };
}
