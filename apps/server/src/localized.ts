import type { Language } from '@baodan/validators/messages';

export interface Localized {
  zh: string;
  en: string;
}

export function inLanguage(text: Localized, language: Language): string {
  return language === 'en-us' ? text.en : text.zh;
}
