import { languageOf, type Language } from '@baodan/validators/messages';
import { useSyncExternalStore } from 'react';

function nearestLang(element: Element): string | undefined {
  const root = element.getRootNode();
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? (root instanceof ShadowRoot ? nearestLang(root.host) : undefined);
}

function watchLangAttributes(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  return () => observer.disconnect();
}

/** The language of the nearest `lang` attribute, on the element itself or around it. */
export function usePageLanguage(element: Element): Language {
  return useSyncExternalStore(watchLangAttributes, () => languageOf(nearestLang(element)));
}
