import { encode, type QrCodeGenerateResult } from 'uqr';
import { recalling } from './recall';

/** Each page of a policy has the same code. */
const recall = recalling<QrCodeGenerateResult>(1);

/** A QR code in a white square, whose border is its quiet zone. */
export function drawQrCode(
  doc: PDFKit.PDFDocument,
  text: string,
  [x, y]: [number, number],
  side: number,
): void {
  const { data, size } = recall(text, () => encode(text, { ecc: 'M', border: 2 }));
  doc
    .save()
    .translate(x, y)
    .scale(side / size);
  doc.rect(0, 0, size, size).fill('#ffffff');
  for (const [top, row] of data.entries())
    for (let left = row.indexOf(true); left >= 0;) {
      // The border ends every row with a light square.
      const right = row.indexOf(false, left);
      doc.rect(left, top, right - left, 1);
      left = row.indexOf(true, right);
    }
  doc.fill('#000000').restore();
}
