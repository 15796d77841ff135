import { useSyncExternalStore } from 'react';
import { languageAround } from '../page';

function watchLangAttributes(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  return () => observer.disconnect();
}

/** The language of the nearest `lang` attribute, on the element itself or around it. */
export const usePageLanguage = (element: Element) =>
  useSyncExternalStore(watchLangAttributes, () => languageAround(element));
