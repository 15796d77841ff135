// The build gives the rules these two tables in place of their own, so that a page fetches only the
// messages of its language, and none before a view has use for them.
import type { Language } from '@baodan/validators/messages';

type Messages = Partial<Record<string | symbol, string>>;

const WORDS = {
  'zh-cn': () => import('../words/zh-cn'),
  'en-us': () => import('../words/en-us'),
};

let known: Record<Language, Messages> = { 'zh-cn': {}, 'en-us': {} };
const listeners = new Set<() => void>();

export const knownMessages = () => known;

export function onLearning(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function learn(language: Language, messages: Messages): void {
  known = { ...known, [language]: { ...known[language], ...messages } };
  for (const listener of listeners) listener();
}

/** If it fails, the next message that is missed asks again. */
export const fetchMessages = (language: Language) => void WORDS[language]().catch(() => undefined);

/** Until a message has come, the other language's stands in for it, or else a general one. */
const tableOf = (language: Language, other: Language) =>
  new Proxy(
    {},
    {
      get(_, code) {
        const own = known[language];
        if (!own[code]) fetchMessages(language);
        return own[code] ?? known[other][code] ?? own['value.invalid'] ?? '';
      },
    },
  );

export const zhCn = tableOf('zh-cn', 'en-us');
export const enUs = tableOf('en-us', 'zh-cn');
