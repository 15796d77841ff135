import { cpus } from 'node:os';

const ROUNDS = 21;

export const median = (list) => list.toSorted((a, b) => a - b)[Math.floor(list.length / 2)];

/** The median time of each contender in ms. They take turns, so that drift treats all alike. */
export async function race(contenders, rounds = ROUNDS) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -2; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      globalThis.gc();
      const start = performance.now();
      await run();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export function heading(title) {
  console.log(`\n${title} (Node ${process.version}, ${cpus().length} × ${cpus()[0].model})`);
}

/** Prints a figure beside its target. A miss makes the run fail. */
export function report(what, value, atMost) {
  const isMet = value <= atMost;
  console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${what}: ${value.toFixed(2)} (at most ${atMost})`);
  if (!isMet) process.exitCode = 1;
}
