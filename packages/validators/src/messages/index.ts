import type { Problem } from '../problem';
import { enUs } from './en-us';
import { zhCn } from './zh-cn';

export type Language = 'zh-cn' | 'en-us';

/** The language for a tag such as `en-GB` or an Accept-Language header. Chinese is the default. */
export function languageOf(tag: string | null | undefined): Language {
  return tag && /^\s*en\b/i.test(tag) ? 'en-us' : 'zh-cn';
}

const regionNames: Partial<Record<Language, Intl.DisplayNames>> = {};

export function destinationName(code: string, language: Language): string {
  const names = (regionNames[language] ??= new Intl.DisplayNames(language, { type: 'region' }));
  return (/^[A-Z]{2}$/.test(code) && names.of(code)) || code;
}

/** A problem in words: what is wrong and what to do. */
export function messageFor(problem: Omit<Problem, 'severity'>, language: Language): string {
  const template = (language === 'en-us' ? enUs : zhCn)[problem.code];
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(problem.params?.[name] ?? '');
    return name === 'country' ? destinationName(value, language) : value;
  });
}
