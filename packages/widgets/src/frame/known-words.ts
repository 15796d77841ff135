import type { Language } from '@baodan/validators/messages';

export type Words = Partial<Record<string | symbol, string>>;

/** By the name of each set of texts. The rules' messages are `problem`. */
type Pack = Partial<Record<string, Words>>;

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
