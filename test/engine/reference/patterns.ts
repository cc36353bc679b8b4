// A naive matcher: it spells out every reading of a pattern, finds every way in which each fits, and ranks them.

const BOUNDARY = /[\s,.!?:;()[\]]/;
const SPACE = { kind: "space" };

/** The parts of `text` between those separators that stand outside brackets. */
export function splitOutside(text, separator) {
  const parts = [""];
  let depth = 0;
  for (const char of text) {
    if ("([".includes(char)) depth++;
    if (")]".includes(char)) depth--;
    if (char === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts;
}

function balanced(text) {
  let rest = text.replace(/[^()[\]]/g, "");
  while (/\(\)|\[\]/.test(rest)) rest = rest.replace(/\(\)|\[\]/, "");
  return rest === "";
}

/** Every reading of a pattern as a flat list of atoms. A `choice` atom records which option was taken. */
function readings(source, startsWord = true, endsWord = true) {
  if (source === "") return [[]];
  const then = (heads, length) => {
    const tails = readings(source.slice(length), /\s/.test(source[length - 1]), endsWord);
    return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
  };
  const endsAt = (at) => (at === source.length ? endsWord : /\s/.test(source[at]));
  const slot = /^\{([^{}]+)\}/.exec(source);
  if (slot) return then([[{ kind: "slot", name: slot[1] }]], slot[0].length);
  if (source[0] === "*") {
    const some = [{ kind: "any", words: startsWord && endsAt(1) }];
    return then([some, [{ kind: "choice", rank: 0 }]], 1);
  }
  if (source[0] === "(") {
    const end = [...source].findIndex((char, i) => char === ")" && balanced(source.slice(0, i + 1)));
    const options = end < 0 ? [] : splitOutside(source.slice(1, end), "|");
    const optional = end > 0 && source[end + 1] === "?";
    if (optional || options.length > 1) {
      const length = end + (optional ? 2 : 1);
      const heads = [...options, ...(optional ? [""] : [])].flatMap((option, rank) =>
        readings(option.trim(), startsWord, endsAt(length)).map((atoms) => [{ kind: "choice", rank }, ...atoms]),
      );
      return then(heads, length);
    }
  }
  return then([[/\s/.test(source[0]) ? SPACE : { kind: "char", char: source[0].toLowerCase() }]], 1);
}

/** Without the spaces that a missing word leaves over. */
function tidied(atoms) {
  const solid = (atom) => atom.kind !== "choice";
  return atoms.filter((atom, i) => {
    if (atom !== SPACE) return true;
    const before = atoms.slice(0, i).findLast(solid);
    return before && before !== SPACE && atoms.slice(i).some((after) => solid(after) && after !== SPACE);
  });
}

/** Every way in which the atoms fit from `at` on. A lower `rank` is preferred, position by position. */
function fits([atom, ...rest], text, at, known, slots = {}, rank = []) {
  if (!atom) return [{ end: at, slots, rank }];
  const next = (end, more = {}, ranked = []) =>
    fits(rest, text, end, known, { ...slots, ...more }, [...rank, ...ranked]);
  if (atom.kind === "choice") return next(at, {}, [atom.rank]);
  if (atom.kind === "space") {
    const { length } = /^\s*/.exec(text.slice(at))[0];
    return length > 0 ? next(at + length) : [];
  }
  const literal = atom.char ?? (atom.kind === "slot" ? (slots[atom.name] ?? known(atom.name)) : undefined);
  if (literal !== undefined) {
    return text.slice(at).toLowerCase().startsWith(literal.toLowerCase()) ? next(at + literal.length) : [];
  }
  return Array.from({ length: text.length - at }, (_, i) => text.slice(at, at + i + 1))
    .filter((taken) => atom.kind === "any" || balanced(taken))
    .flatMap((taken) => next(at + taken.length, atom.kind === "slot" ? { [atom.name]: taken } : {}, [-taken.length]));
}

function best(pattern, text, start, known, mayEnd) {
  const before = (a, b) => a.rank.map((rank, i) => rank - (b.rank[i] ?? 0)).find((difference) => difference) ?? 0;
  return readings(pattern.trim())
    .map(tidied)
    .flatMap((atoms) => fits(atoms, text, start, known))
    .filter(({ end }) => mayEnd(end))
    .sort(before)[0];
}

/** The enumerator asks the same few questions in every world. */
function remembered(find) {
  const answers = new Map();
  return (pattern, text, known = () => undefined) => {
    const key = `${pattern.replace(/\{([^{}]+)\}/g, (slot, name) => `${slot}${known(name) ?? ""}\t`)}\n${text}`;
    if (!answers.has(key)) answers.set(key, find(pattern, text, known));
    return answers.get(key);
  };
}

/** The slots that a match of the whole text binds, if there is one. `known` gives the text of a filled slot. */
export const match = remembered((pattern, text, known) => {
  const trimmed = text.trim();
  return best(pattern, trimmed, 0, known, (end) => end === trimmed.length)?.slots;
});

/** The slots of each match from boundary to boundary, left to right and without overlap. */
export const search = remembered((pattern, untrimmed, known) => {
  const text = untrimmed.trim();
  const boundary = (at) => at < 0 || at >= text.length || BOUNDARY.test(text[at]);
  const found = [];
  for (let start = 0; start < text.length; start++) {
    if (!boundary(start - 1) || /\s/.test(text[start])) continue;
    const hit = best(pattern, text, start, known, (end) => end > start && boundary(end));
    if (!hit) continue;
    found.push(hit.slots);
    start = hit.end - 1;
  }
  return found;
});
