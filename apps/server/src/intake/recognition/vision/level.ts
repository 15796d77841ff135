import { pointIn, type Box, type Point } from './box';

/** Keeps the fit steady when the lines are few or all at one height. */
const STIFFNESS = 0.002;

export interface Leveller {
  toPage: (point: Point) => Point;
  toPicture: (point: Point) => Point;
}

/**
 * Maps the picture to a page on which rows are level. In perspective the lines fan out, so their
 * slope is fitted as changing evenly from the top of the area to its foot.
 */
export function leveller(area: Box, lines: Box[]): Leveller {
  const [cos, sin] = [Math.cos(area.angle), Math.sin(area.angle)];
  const inArea = ({ x, y }: Point) => ({
    x: (x - area.x) * cos + (y - area.y) * sin,
    y: (y - area.y) * cos - (x - area.x) * sin,
  });
  const samples = lines.map((line) => ({
    y: inArea(line).y,
    slope: Math.tan(line.angle - area.angle),
    weight: (line.width / line.height) ** 2,
  }));
  const total = samples.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (of: (sample: (typeof samples)[number]) => number) =>
    samples.reduce((sum, sample) => sum + of(sample) * sample.weight, 0) / total;

  const [middle, slope] = [mean(({ y }) => y), mean((sample) => sample.slope)];
  const spread = mean(({ y }) => (y - middle) ** 2) + STIFFNESS * area.height ** 2;
  const fan = mean((sample) => (sample.y - middle) * (sample.slope - slope)) / spread;
  return {
    toPage(point) {
      const { x, y } = inArea(point);
      return { x, y: y - x * (slope + fan * (y - middle)) };
    },
    toPicture: ({ x, y }) => pointIn(area, x, (y + x * (slope - fan * middle)) / (1 - x * fan)),
  };
}
