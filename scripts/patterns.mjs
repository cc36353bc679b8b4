// Files of model-written patterns. data/README.md describes their format.

/** The macros, and each section's heading line with its patterns. */
export function readPatterns(text) {
  const macros = new Map();
  const sections = [];
  for (const line of text.split("\n").filter((each) => each.trim() && !each.startsWith("#"))) {
    const [, name, body] = /^<([\w-]+)> =(.*)$/.exec(line) ?? [];
    if (name) macros.set(name, `(${body.replace(/ (?=\| |\|$)/g, "").replace(/(?<=^|\|) (?![^()]*\))/g, "")})`);
    else if (line.startsWith("@ ")) sections.push({ line, patterns: [] });
    else sections.at(-1).patterns.push(line);
  }
  return { macros, sections };
}

/** Chooses among each `(a|b)`, and replaces each `<macro>`. */
export function expand(pattern, macros, rng) {
  let text = pattern;
  for (let last = ""; last !== text; ) {
    last = text;
    text = text.replace(/\(([^()]*)\)/g, (_, choices) => rng.pick(choices.split("|")));
    if (last === text)
      text = text.replace(/<([\w-]+)>/g, (_, name) =>
        Array.isArray(macros.get(name)) ? rng.pick(macros.get(name)) : macros.get(name),
      );
  }
  return text;
}
