import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { plainDocument } from './plain-document';

test('headings, paragraphs and lists come out as they went in', () => {
  const html =
    '<h2>责任免除</h2>\n<ol><li><p><strong>战争</strong>，<em>A &amp; B</em></p></li><li>&lt;img src=x&gt;</li></ol>';
  expect(renderToStaticMarkup(plainDocument(html))).toBe(html);
});

test.each([
  '<p onclick="alert(1)">正文</p>',
  '<p>正文<script>alert(1)</script></p>',
  '<p><a href="https://example.com">条款</a></p>',
  '<p>正文<!-- 注 --></p>',
  '<p>&nbsp;</p>',
  '<p>A & B</p>',
  '<p>1 < 2</p>',
  '<p>未结束',
  '<p><em>交错</p></em>',
  '</p>',
  '没有标记的\n两行',
])('%s is left to the sanitiser', (html) => expect(plainDocument(html)).toBeUndefined());
