import { INTERFACE } from '@baodan/validators';
import { languageOf, type Language } from '@baodan/validators/messages';
import { createStore } from 'zustand/vanilla';

// Where storage is blocked, the choice lasts as long as the page.

function stored(): string | null {
  try {
    return localStorage.getItem(INTERFACE.languageStorageKey);
  } catch {
    return null;
  }
}

export const appLanguage = createStore<Language>(() => 'zh-cn');

export function chooseLanguage(language: Language): void {
  appLanguage.setState(language, true);
  document.documentElement.lang = language;
  try {
    localStorage.setItem(INTERFACE.languageStorageKey, language);
  } catch {
    return;
  }
}

/** A link may name one, for the page that it opens. A reload keeps the person's own choice. */
export function startLanguage(): void {
  const url = new URL(location.href);
  chooseLanguage(languageOf(url.searchParams.get('lang') ?? stored()));
  if (!url.searchParams.has('lang')) return;
  url.searchParams.delete('lang');
  history.replaceState(history.state, '', url);
}
