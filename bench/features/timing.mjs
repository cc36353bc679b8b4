export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

export async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of a few runs, in milliseconds. */
export async function timed(work, runs = 3) {
  const times = [];
  for (let i = 0; i < runs; i++) times.push(await elapsed(work));
  return median(times);
}
