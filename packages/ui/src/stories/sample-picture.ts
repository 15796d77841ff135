/** A made-up card with these lines on it. */
export async function samplePicture(lines: string[], width = 856): Promise<File> {
  const canvas = new OffscreenCanvas(width, width * 0.63);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas to draw on.');
  pen.scale(width / 856, width / 856);
  pen.fillStyle = '#e8f0f4';
  pen.fillRect(0, 0, 856, 540);
  pen.fillStyle = '#24323c';
  pen.font = '34px sans-serif';
  for (const [at, line] of [...lines, '样本 SPECIMEN'].entries())
    pen.fillText(line, 60, 90 + at * 72);
  return new File([await canvas.convertToBlob()], 'sample.png', { type: 'image/png' });
}
