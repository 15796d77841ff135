// In the source, words stand in both languages beside their code. This moves the rules' messages,
// and the texts of a sale and an offer, into the packs in src/words, which have one language each.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, parseSync } from 'vite';

const file = (path) => normalizePath(fileURLToPath(new URL(path, import.meta.url)));
const TABLES = file('../src/frame/messages.ts');
const LANGUAGES = ['zh-cn', 'en-us'];

const ANY_VIEW = ['controls/texts', 'order/consent/link-texts'];
const OFFER = ['basket/texts', 'order/trail/texts', 'pay/notice-reader/tick-texts'];
const TRIP = ['checkout', 'order', 'cover/cover-form', 'cover/plan-picker', 'cover/premium-bar'];
const LATER = [
  ...['fields/person', 'order/folding', 'people/holder-form', 'people/insured-cards'],
  ...['people/insured-table', 'pay/invoice-form', 'pay/payment', 'pay/order-result'],
];

const textsIn = (folder) => `${folder}/texts`;
const PACKS = {
  offer: [...ANY_VIEW, ...OFFER],
  trip: [...ANY_VIEW, ...TRIP.map(textsIn)],
  all: [...OFFER, ...LATER.map(textsIn), 'order/facts-texts'],
};

const pathOf = (set) => file(`../../ui/src/${set}.ts`);
const LATE = new Set(Object.values(PACKS).flat().map(pathOf));

/** The source of each argument to a file's `defineTexts`. */
function readSet(path) {
  const code = readFileSync(path, 'utf8');
  const [{ init }] = parseSync(path, code).program.body.at(-1).declaration.declarations;
  const [chinese, english, name] = init.arguments.map(({ start, end }) => code.slice(start, end));
  return { 'zh-cn': chinese, 'en-us': english, name };
}

function emptiedSet(path) {
  const { name } = readSet(path);
  const tables = LANGUAGES.map((language) => `textsOf('${language}', ${name})`);
  return `import { defineTexts } from '${pathOf('base/language/define-texts')}';
    import { textsOf } from '${TABLES}';
    export const useText = defineTexts(${tables}, ${name});`;
}

function packOf(pack, language) {
  const sets = PACKS[pack].map(pathOf).map(readSet);
  return `export const TEXTS = { ${sets.map((set) => `${set.name}: ${set[language]}`)} };`;
}

const withoutQuery = (id) => id.split('?')[0];

export const lateWords = () => ({
  name: 'baodan:late-words',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/(?:zh-cn|en-us|texts)$/ },
    handler(_, importer = '') {
      const path = withoutQuery(importer);
      if (path.endsWith('/validators/src/messages/index.ts')) return TABLES;
      const [, pack, language] = /\/src\/words\/(\w+)-([\w-]+)\.ts$/.exec(path) ?? [];
      return pack && `\0pack/${pack}/${language}`;
    },
  },
  load: {
    filter: { id: /texts\.ts|^\0pack\// },
    handler(id) {
      const path = withoutQuery(id);
      if (path.startsWith('\0')) return packOf(...path.split('/').slice(1));
      return LATE.has(path) ? emptiedSet(path) : undefined;
    },
  },
});
