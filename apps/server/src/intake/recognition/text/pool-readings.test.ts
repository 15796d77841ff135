import { expect, test } from 'vitest';
import { page } from '../../../testing/page';
import { poolReadings } from './pool-readings';
import { isSure, readingOf } from './reading';

function pooled(...texts) {
  const reading = readingOf(poolReadings(texts.map((text) => page([text, 0, 0])[0].glyphs)));
  return [reading.value, isSure(reading)];
}

test.each([
  ['all agree', ['样本路8号', '样本路8号', '样本路8号'], '样本路8号', true],
  ['one in four slips', ['样木路', '样本路', '样本路', '样本路'], '样本路', true],
  ['each is unsure', ['样{木本}路', '样{末本}路', '样{术本}路'], '样本路', false],
  ['half lose a glyph', ['第 分店', '第 分店', '第一分店', '第一分店'], '第一分店', false],
  ['one imagines a glyph', ['样本路口', '样本路', '样本路'], '样本路', true],
  ['digits repeat', ['1100号', '1100号', '11O0号', '1100号'], '1100号', true],
])('readings are pooled when %s', (_, texts, value, isBelieved) => {
  expect(pooled(...texts)).toEqual([value, isBelieved]);
});
