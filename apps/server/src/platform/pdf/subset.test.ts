import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { prepareFonts, runsOf } from './fonts';

test.each(['regular', 'bold'] as const)(
  'a subset draws each %s glyph as its font does',
  async (weight) => {
    const text = '林晓棠 Effective 1,000.00 Łukasz Šťastný Nguyễn 王𠮷𬱖';
    expect(await prepareFonts(text)).toEqual([]);
    for (const { face, text: run } of runsOf(text, weight)) {
      const ids = [0, ...face.shape(run).glyphs.map(({ id }) => id), face.font.numGlyphs - 1];
      const look = ({ path, advanceWidth, bbox }) => [path.toSVG(), advanceWidth, bbox.minX];
      const subset = create(face.subset(ids));
      expect(ids.map((_, place) => look(subset.getGlyph(place)))).toEqual(
        ids.map((id) => look(face.font.getGlyph(id))),
      );
    }
  },
);
