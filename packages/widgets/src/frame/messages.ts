// The build gives the rules and a sale's components these tables in place of their own, so that a
// page fetches the words of one language. The loader fetches the pack that its view starts with.
import type { Language } from '@baodan/validators/messages';
import { knownWords, type Words } from './known-words';

const ALL = {
  'zh-cn': () => import('../words/all-zh-cn'),
  'en-us': () => import('../words/all-en-us'),
};

/** The rest of each language that the page has begun with. */
export const fetchRest = () =>
  Promise.all(
    (['zh-cn', 'en-us'] as const).flatMap((one) => (knownWords()[one].problem ? ALL[one]() : [])),
  );

/** If it fails, the next word that is missed asks again. */
const fetchAll = (language: Language) => void ALL[language]().catch(() => undefined);

/** Until a set has come, as after a switch of language, the other language's stands in for it. */
function setOf(language: Language, name: string): Words | undefined {
  const known = knownWords();
  if (!known[language][name]) fetchAll(language);
  return known[language][name] ?? known[language === 'en-us' ? 'zh-cn' : 'en-us'][name];
}

export const textsOf = (language: Language, name: string) =>
  new Proxy({}, { get: (_, key) => setOf(language, name)?.[key] ?? '' });

/** A checkout starts with only a trip's. A general one stands in while another is fetched. */
const messagesOf = (language: Language) =>
  new Proxy(
    {},
    {
      get(_, code) {
        const messages = setOf(language, 'problem') ?? {};
        if (!messages[code]) fetchAll(language);
        return messages[code] ?? messages['value.invalid'] ?? '';
      },
    },
  );

export const zhCn = /* @__PURE__ */ messagesOf('zh-cn');
export const enUs = /* @__PURE__ */ messagesOf('en-us');
