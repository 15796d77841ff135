/** The shades that a model is shown, where -1 is black and 1 is white. */
export interface Tones {
  ink: number;
  paper: number;
  /** The share of the pixels that are taken for blank paper, whatever is faintly printed on it. */
  blank: number;
}

export const FULL_CONTRAST: Tones = { ink: -1, paper: 1, blank: 0 };

/** Spreads the shades from ink to paper in place, so that a dim photograph reads like a bright one. */
export function withTones(shades: Float32Array, { ink, paper, blank }: Tones): Float32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < shades.length; at++) {
    const shade = (shades[at] ?? 0) | 0;
    counts[shade] = (counts[shade] ?? 0) + 1;
  }
  const darkest = counts.findIndex((count) => count > 0);
  let lighter = 0;
  const lightest = counts.findLastIndex((count) => (lighter += count) > blank * shades.length) + 1;
  const gain = (paper - ink) / (lightest - darkest);
  for (let at = 0; at < shades.length; at++)
    shades[at] = ink + gain * (Math.min(shades[at] ?? 0, lightest) - darkest);
  return shades;
}

/** Each pixel as the mean of itself and the two that lie `step` before and after it. */
function averaged(shades: Float32Array, step: number): Float32Array {
  const means = shades.slice();
  for (let at = step; at < shades.length - step; at++)
    means[at] = ((shades[at - step] ?? 0) + (shades[at] ?? 0) + (shades[at + step] ?? 0)) / 3;
  return means;
}

/** The model copes with blur, but takes grain and JPEG ripples for strokes: sharpening misleads it. */
export const smoothed = (shades: Float32Array, width: number, times: number): Float32Array =>
  times > 0 ? smoothed(averaged(averaged(shades, 1), width), width, times - 1) : shades;
