import { createHash } from 'node:crypto';

/** Random choices that are the same for the same seed. */
export function chanceFrom(seed) {
  let drawn = 0;
  const next = () =>
    createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (low, high) => low + next() * (high - low);
  const whole = (low, high) => Math.floor(between(low, high + 1));
  const pick = (choices) => choices[whole(0, choices.length - 1)];
  const run = (choices, length) => Array.from({ length }, () => pick(choices)).join('');
  return {
    between,
    whole,
    pick,
    run,
    digits: (length) => run('0123456789', length),
    happens: (share) => next() < share,
    date: (firstYear, lastYear) =>
      new Date(Date.UTC(whole(firstYear, lastYear), 0, whole(1, 365))).toISOString().slice(0, 10),
  };
}
