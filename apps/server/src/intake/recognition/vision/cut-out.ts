import { pointIn, type Box, type Size } from './box';
import type { Picture } from './picture';

function shadeAt({ pixels, width, height }: Picture, x: number, y: number): number {
  const across = x < 0.5 ? 0 : x > width - 0.5 ? width - 1 : x - 0.5;
  const down = y < 0.5 ? 0 : y > height - 0.5 ? height - 1 : y - 0.5;
  const column = across | 0;
  const row = down | 0;
  const right = across - column;
  const below = down - row;
  // Reading past the end of the pixels, even for a weight of nothing, slows every later call.
  const upperAt = row * width + column;
  const lowerAt = below > 0 ? upperAt + width : upperAt;
  const next = right > 0 ? 1 : 0;
  const upper = (pixels[upperAt] ?? 0) * (1 - right) + (pixels[upperAt + next] ?? 0) * right;
  const lower = (pixels[lowerAt] ?? 0) * (1 - right) + (pixels[lowerAt + next] ?? 0) * right;
  return upper * (1 - below) + lower * below;
}

/** What a box holds, set level and scaled to `size`, in shades from 0 to 255. */
export function cutOut(picture: Picture, box: Box, { width, height }: Size): Float32Array {
  // Shrinking averages four samples, or thin strokes would fall between them.
  const samples = box.height < 1.5 * height ? 1 : 2;
  const stepAlong = box.width / width / samples;
  const stepAcross = box.height / height / samples;
  const stepX = stepAlong * Math.cos(box.angle);
  const stepY = stepAlong * Math.sin(box.angle);
  const share = 1 / samples ** 2;
  const shades = new Float32Array(width * height);
  for (let row = 0; row < height * samples; row++) {
    let { x, y } = pointIn(
      box,
      (stepAlong - box.width) / 2,
      (row + 0.5) * stepAcross - box.height / 2,
    );
    const rowStart = Math.floor(row / samples) * width;
    for (let at = rowStart; at < rowStart + width; at++) {
      let sum = 0;
      for (let sample = 0; sample < samples; sample++, x += stepX, y += stepY)
        sum += shadeAt(picture, x, y);
      shades[at] = (shades[at] ?? 0) + sum * share;
    }
  }
  return shades;
}
