import { gzipSync } from 'node:zlib';

/** No sale waits for it. */
const isRecorder = (code) => code.includes('/saveOfferReplay');

/** Gives a function that tells the gzipped kB of the scripts that a page has fetched so far, but for the recorder. */
export function weighScripts(page) {
  const sizes = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      sizes.push(response.body().then((code) => (isRecorder(code) ? 0 : gzipSync(code).length)));
  });
  return async () => (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

/** The most kB that each script may fetch. */
export const BUDGETS = {
  'baodan.js': { loader: 5, form: 140, wholeSale: 204 },
  'baodan.slim.js': { loader: 5, form: 80, wholeSale: 145 },
};

/** The same for an offer, until a document is opened in a dialog. */
export const OFFER_BUDGETS = { 'baodan.js': 110, 'baodan.slim.js': 50 };
