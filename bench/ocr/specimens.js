import { openCamera } from './camera.js';
import { chanceFrom } from '../chance.js';
import { idCard } from './id-card.js';
import { businessLicence, foodLicence } from './licences.js';
import { passport } from './passport.js';

const MAKERS = { idCard, passport, businessLicence, foodLicence };

/** Photographs of made-up documents of one kind, each with the fields that are printed on it. `sizes` bounds their longer side. */
export async function specimens(kind, series, count, sizes) {
  const camera = await openCamera();
  const made = [];
  try {
    for (let number = 0; number < count; number++) {
      const chance = chanceFrom(`${series}/${kind}/${number}`);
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
