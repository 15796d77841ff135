import type { Character } from '../text/line';

const WORTH_KEEPING = 0.003;
/** Unsure between many characters, the model rates "none" above each. Below this, one is there. */
const SURELY_BLANK = 0.75;
const STROKES = ['一', '-', '·'];
const SIGN_OF_STROKE = 0.1;

export interface PlacedCharacter extends Character {
  /** From 0 at the left of its strip to 1 at the right. */
  place: number;
}

const likeliest = (chances: [string, number][]) =>
  chances.sort((a, b) => b[1] - a[1])[0] ?? (['', 0] as const);

function characterAt(step: Float32Array, alphabet: string[]): Character {
  const chances: Record<string, number> = {};
  for (let entry = 0; entry < step.length; entry++) {
    const chance = step[entry] ?? 0;
    if (chance < WORTH_KEEPING) continue;
    const text = alphabet[entry] ?? '';
    chances[text] = (chances[text] ?? 0) + chance;
  }
  const [text, confidence] = likeliest(Object.entries(chances));
  return { text, confidence, chances };
}

/** Puts the best guess in a blank that is in doubt, unless it is the edge of a neighbour. */
function withFaintCharacters(steps: PlacedCharacter[]): PlacedCharacter[] {
  return steps.map((step, at) => {
    if (step.text || step.confidence >= SURELY_BLANK) return step;
    if (steps[at - 1]?.text || steps[at + 1]?.text) return step;
    const [text, confidence] = likeliest(Object.entries(step.chances).filter(([seen]) => seen));
    return /\p{Script=Han}/u.test(text) ? { ...step, text, confidence } : step;
  });
}

/** The characters in the model's output, which has a chance for each entry at each step (CTC). */
export function decodeSteps(output: Float32Array, alphabet: string[]): PlacedCharacter[] {
  const count = output.length / alphabet.length;
  const steps = Array.from({ length: count }, (_, at) => ({
    ...characterAt(output.subarray(at * alphabet.length, (at + 1) * alphabet.length), alphabet),
    place: (at + 0.5) / count,
  }));

  // A character lasts for as many steps as repeat it, and is judged by the clearest of them.
  const runs: PlacedCharacter[] = [];
  for (const step of withFaintCharacters(steps)) {
    const last = runs.at(-1);
    if (last?.text !== step.text) runs.push(step);
    else if (step.confidence > last.confidence) runs[runs.length - 1] = step;
  }
  const characters = runs.filter(({ text }) => text !== '');
  const strokes = steps.filter(({ chances }) =>
    STROKES.some((stroke) => (chances[stroke] ?? 0) > SIGN_OF_STROKE),
  );
  return characters.map((character, at) => {
    const end = characters[at + 1]?.place ?? 1;
    const mayHideStroke = strokes.some(({ place }) => place > character.place && place <= end);
    return { ...character, mayHideStroke };
  });
}
