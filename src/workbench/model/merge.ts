import { type Hunk, hunksOf, patched } from "../lines.ts";

const [OURS, BETWEEN, THEIRS] = ["<<<<<<< in the workbench", "=======", ">>>>>>> on disk"];
const MARKER = /^\s*(<{7}|={7}|>{7})(?![<=>])/;

/** A stretch of the base, with the hunks of each side that lie in it. */
interface Region {
  readonly from: number;
  to: number;
  readonly sides: readonly [Hunk[], Hunk[]];
}

/** Hunks meet if they change the same line, or add lines at the same place. Neighbours do not. */
function regionsOf(sides: readonly (readonly Hunk[])[]): Region[] {
  const all = sides.flatMap((hunks, side) => hunks.map((hunk) => ({ hunk, side })));
  const regions: Region[] = [];
  for (const { hunk, side } of all.sort((a, b) => a.hunk.from - b.hunk.from || a.hunk.to - b.hunk.to)) {
    const last = regions.at(-1);
    const meets = last && (hunk.from < last.to || hunk.to === last.from);
    const region: Region = meets ? last : { from: hunk.from, to: hunk.to, sides: [[], []] };
    if (!meets) regions.push(region);
    region.to = Math.max(region.to, hunk.to);
    region.sides[side].push(hunk);
  }
  return regions;
}

/** Both sides' changes to `base`. Where they clash, both versions stand between markers. */
export function merged(ours: string, base: string, theirs: string): { text: string; conflict: boolean } {
  const old = base.split("\n");
  const regions = regionsOf([ours, theirs].map((text) => hunksOf(old, text.split("\n"))));
  const hunks = regions.map(({ from, to, sides }) => {
    const versions = sides.filter(({ length }) => length > 0).map((each) => patched(old, each, from, to));
    const [first, second = first] = versions;
    const clashes = first.length !== second.length || first.some((line, i) => line !== second[i]);
    return { from, to, clashes, lines: clashes ? [OURS, ...first, BETWEEN, ...second, THEIRS] : first };
  });
  return { text: patched(old, hunks).join("\n"), conflict: hunks.some(({ clashes }) => clashes) };
}

/** The number of the first line that is a conflict marker, unless `base` has that line too. */
export function markerLine(text: string, base: string): number | undefined {
  const [lines, old] = [text, base].map((each) => each.split("\n"));
  const isMarked = lines.map((line) => MARKER.test(line));
  // Seen from `text`, the hunks are the lines that `base` lacks.
  const added = hunksOf(lines, old).find(({ from, to }) => isMarked.slice(from, to).includes(true));
  return added && isMarked.indexOf(true, added.from) + 1;
}
