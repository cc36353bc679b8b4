// The expectation step: how often each edit, piece and cut is used when an attempt is aligned with its true value.

/**
 * The backward pass that mirrors `Lattice.step`. It tells `count` of each event with its posterior:
 * `arc(arc, said, p)`, where `said` is undefined if nothing was, `deleted(said, p)` and `cut(name, p)`.
 */
export function align(lattice, symbols, count) {
  const { arcs, channel } = lattice;
  const columns = lattice.columns(symbols);
  const scale = (1 - channel.model.stray) / lattice.finish(columns.at(-1));
  const size = lattice.start.nodes.length;
  // The weight of finishing from each node, where nothing more may be inserted before the next symbol.
  let closed = new Float64Array(size);
  closed[1] = scale;
  for (let at = symbols.length; at >= 0; at--) {
    const said = at > 0 ? channel.indexOf(symbols[at - 1]) : undefined;
    const [end, on, start] = at > 0 ? lattice.cutsAt(said) : [0, 0, 0];
    const before = columns[at - 1]?.nodes;
    const lost = at > 0 ? on * channel.deleted[said] : 0;
    const open = Float64Array.from(closed);
    const earlier = closed.map((weight) => weight * lost);
    for (let i = arcs.length - 1; i >= 0; i--) {
      const arc = arcs[i];
      const { from, to, symbol, weight, pass } = arc;
      open[from] += pass * open[to];
      count.arc(arc, undefined, (columns[at].nodes[from] - (before?.[from] ?? 0) * lost) * pass * open[to]);
      if (at === 0 || symbol < 0) continue;
      const taken = weight * on * channel.heard[said * channel.symbols.length + symbol] * open[to];
      earlier[from] += taken;
      count.arc(arc, symbols[at - 1], before[from] * taken);
    }
    if (at === 0) break;
    count.deleted(symbols[at - 1], lost * before.reduce((sum, weight, node) => sum + weight * closed[node], 0));
    const where = said === channel.break ? "AtBreak" : "";
    count.cut(`start${where}`, start * open[0]);
    count.cut(`end${where}`, before[1] * end * scale);
    earlier[1] += end * scale;
    closed = earlier;
  }
  return 1 - channel.model.stray / lattice.finish(columns.at(-1));
}
