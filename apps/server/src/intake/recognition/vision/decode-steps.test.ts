import { expect, test } from 'vitest';
import { losesStroke, textOf } from '../text/line';
import { decodeSteps } from './decode-steps';

const ALPHABET = ['', '4', '-', '2'];

test.each([
  [0.01, '42', false],
  [0.2, '42', true],
  [0.8, '4-2', false],
])('a hyphen with a chance of %s gives %s, and is missed: %s', (chance, text, isMissed) => {
  const steps = [
    [0, 1, 0, 0],
    [1 - chance, 0, chance, 0],
    [0, 0, 0, 1],
  ];
  const characters = decodeSteps(Float32Array.from(steps.flat()), ALPHABET);
  expect([textOf(characters), losesStroke(characters)]).toEqual([text, isMissed]);
});
