import { openCamera } from './camera.js';
import { chanceFrom } from '../chance.js';
import { idCard } from './id-card.js';
import { businessLicence, foodLicence } from './licences.js';
import { passport } from './passport.js';

const MAKERS = { idCard, passport, businessLicence, foodLicence };

/** Kept for measuring. Tune on any other series: OCR_SERIES=mine npm run bench -- ocr */
const SERIES = process.env.OCR_SERIES ?? 'held-out';
export const COUNT = Number(process.env.OCR_COUNT ?? 40);

// The longer side in px: of a picture that has been through a chat, of a photo as OcrUpload sends
// it, and of one straight from a 12-megapixel camera.
export const SMALL = [1200, 1800];
export const FULL = [2400, 2400];
export const PHOTO = [4000, 4000];

/** Photographs of made-up documents of one kind, each with the fields that are printed on it. `sizes` bounds their longer side. */
export async function specimens(kind, count, sizes) {
  const camera = await openCamera();
  const made = [];
  try {
    for (let number = 0; number < count; number++) {
      const chance = chanceFrom(`${SERIES}/${kind}/${number}`);
      const document = MAKERS[kind](chance);
      made.push({
        fields: document.fields,
        picture: await camera.photograph(document, chance, sizes),
      });
    }
  } finally {
    await camera.close();
  }
  return made;
}
