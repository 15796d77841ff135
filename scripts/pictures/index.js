// Takes the pictures of the start page and the manual again, in a sandbox of its own that it fills.
// It can take one set, and use a filled sandbox on a port: npm run pictures -- staff 3000
import { chromium } from '@playwright/test';
import { startProduct } from '../../e2e/server.js';
import { browserOptions } from '../chromium.js';
import { VIEWPORT } from './camera.js';
import { partnersPictures } from './partners.js';
import { staffPictures } from './staff.js';
import { tourPictures } from './tour.js';

const SETS = { tour: tourPictures, partners: partnersPictures, staff: staffPictures };

const words = process.argv.slice(2);
const port = words.map(Number).find(Boolean);
const named = words.filter((word) => !Number(word));
if (named.some((name) => !(name in SETS))) {
  console.error(`The sets are: ${Object.keys(SETS).join(', ')}.`);
  process.exit(1);
}

const own = port ? undefined : await startProduct((text) => text);
const product = own ?? {
  url: `http://127.0.0.1:${port}`,
  partnerUrl: `http://127.0.0.1:${port + 1}`,
};
const browser = await chromium.launch(browserOptions());
const newPage = () => browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce' });
try {
  await own?.baodan('sandbox', 'fill');
  for (const name of named.length > 0 ? named : Object.keys(SETS))
    await SETS[name](newPage, product);
} finally {
  await browser.close();
  await own?.dispose();
}
