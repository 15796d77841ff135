// The build gives the rules and a sale's components these tables in place of their own, so that a
// page fetches the words of one language. The loader fetches the pack that its view starts with.
import type { Language } from '@baodan/validators/messages';

type Words = Partial<Record<string | symbol, string>>;

/** By the name of each set of texts. The rules' messages are `problem`. */
type Pack = Partial<Record<string, Words>>;

const ALL = {
  'zh-cn': () => import('../words/all-zh-cn'),
  'en-us': () => import('../words/all-en-us'),
};

let known: Record<Language, Pack> = { 'zh-cn': {}, 'en-us': {} };
const listeners = new Set<() => void>();

export const knownWords = () => known;

export function onLearning(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function learn(language: Language, pack: Pack): void {
  known = { ...known, [language]: { ...known[language], ...pack } };
  for (const listener of listeners) listener();
}

/** If it fails, the next word that is missed asks again. */
const fetchAll = (language: Language) => void ALL[language]().catch(() => undefined);

/** Until a set has come, as after a switch of language, the other language's stands in for it. */
function setOf(language: Language, name: string): Words | undefined {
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

export const zhCn = messagesOf('zh-cn');
export const enUs = messagesOf('en-us');
