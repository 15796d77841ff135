// Runs every benchmark against the built product, or those named: npm run bench -- id-check
await import('../scripts/build.js');

const ALL = [
  'id-check',
  'list-import',
  'list-refusals',
  'large-order',
  'worst-inputs',
  'one-balance',
  'record-lists',
  'sealing',
  'swap',
  'policy-pdf',
  'overview',
  'statements',
  'quotes',
  'quote-cost',
  'quotes-under-load',
  'sales',
  'sandbox-fill',
  'insured-table',
  'widgets',
  'travel-home',
  'ocr',
  'ocr-time',
  'faults',
];
const named = process.argv.slice(2);
for (const name of ALL)
  if (named.length === 0 || named.includes(name)) await import(`./${name}.js`);
