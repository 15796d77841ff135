import type { Font } from 'fontkit';
import { fontsOf, runsOf, type Weight } from './fonts';
import { recalling } from './recall';

export interface Text {
  text: string;
  weight: Weight;
  size: number;
  width: number;
  align: 'left' | 'center' | 'right';
}

const recallHeight = recalling<number>(5_000);

/** pdfkit takes an opened font, which saves parsing 10 MB for each policy. Its types lag behind. */
const use = (doc: PDFKit.PDFDocument, font: Font, size: number) =>
  doc.font(font as unknown as Buffer, size);

export const heightOfText = (doc: PDFKit.PDFDocument, { text, weight, size, width }: Text) =>
  recallHeight(`${weight} ${size} ${width} ${text}`, () => {
    // The main font would measure a rare ideograph as a narrow blank.
    const drawn = runsOf(text, weight).map((run) => run.text.replace(/[^\0-\uffff]/gu, '口'));
    return use(doc, fontsOf(weight)[0], size).heightOfString(drawn.join(''), { width });
  });

/** Finding where lines might break costs more than drawing them, and most break only where they say. */
function writeUnwrapped(doc: PDFKit.PDFDocument, given: Text, lines: string[]): void {
  const { x, y } = doc;
  for (const [at, line] of lines.entries()) {
    const indent = given.align === 'right' ? given.width - doc.widthOfString(line.trimEnd()) : 0;
    doc.text(line, x + indent, y + at * doc.currentLineHeight(true), {
      lineBreak: false,
      baseline: 'alphabetic',
    });
  }
}

/** `x` and `y` are of its top left corner. */
export function writeText(doc: PDFKit.PDFDocument, given: Text, x: number, y: number): void {
  const { text, weight, size, width, align } = given;
  const [[main], runs] = [fontsOf(weight), runsOf(text, weight)];
  // Fonts differ in height, so runs are placed by their baseline.
  doc.x = x;
  doc.y = y + (size * main.ascent) / main.unitsPerEm;
  if (runs.length === 1 && runs[0]?.font === main && align !== 'center') {
    const lines = runs[0].text.split('\n');
    const lineHeight = use(doc, main, size).currentLineHeight(true);
    if (lines.every(Boolean) && Math.round(heightOfText(doc, given) / lineHeight) === lines.length)
      return writeUnwrapped(doc, given, lines);
  }
  for (const [at, run] of runs.entries()) {
    const continued = at < runs.length - 1;
    use(doc, run.font, size).text(run.text, { width, align, baseline: 'alphabetic', continued });
  }
}
