// As the native benchmarks: rivals run by turns, and the median of five rounds counts.

/** Makes a rival of a job: it repeats the job to fill 50 ms, and gives the seconds of one. */
export function timed(job) {
  return () => {
    const start = performance.now();
    let passes = 0;
    for (; performance.now() - start < 50; ++passes) job();
    return (performance.now() - start) / 1000 / passes;
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function race(rivals) {
  const times = rivals.map(() => []);
  for (let round = -1; round < 5; ++round) {
    for (const [index, rival] of rivals.entries()) {
      const seconds = await rival();
      if (round >= 0) times[index].push(seconds); // The first only warms the compiler.
    }
  }
  return times.map(median);
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function report(what, measured, { atLeast, atMost }) {
  const met = atLeast === undefined ? measured <= atMost : measured >= atLeast;
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(`  ${what}: ${measured.toFixed(2)} (${target}: ${met ? "met" : "MISSED"})`);
}
