import { encode } from 'uqr';
import { recalling } from './recall';

/** The dark squares as a PDF path, with a rectangle for each run of them. */
function pathOf(text: string) {
  const { data, size } = encode(text, { ecc: 'M', border: 2 });
  let path = '';
  for (const [top, row] of data.entries())
    for (let left = row.indexOf(true); left >= 0;) {
      // The border ends every row with a light square.
      const right = row.indexOf(false, left);
      path += `${left} ${top} ${right - left} 1 re\n`;
      left = row.indexOf(true, right);
    }
  return { path, size };
}

/** Each page of a policy has the same code. */
const recall = recalling<ReturnType<typeof pathOf>>(1);

/** A QR code in a white square, whose border is its quiet zone. */
export function drawQrCode(
  doc: PDFKit.PDFDocument,
  text: string,
  [x, y]: [number, number],
  side: number,
): void {
  const { path, size } = recall(text, () => pathOf(text));
  doc
    .save()
    .translate(x, y)
    .scale(side / size);
  doc.rect(0, 0, size, size).fill('#ffffff');
  doc.fillColor('#000000').addContent(path).fill().restore();
}
