import { SettingsContext, useSettings } from '@baodan/ui/internal';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { knownWords, onLearning } from './known-words';

/** Has all that is inside drawn again when more words have come. */
export function WithMessages({ children }: { children: ReactNode }) {
  const settings = useSettings();
  const known = useSyncExternalStore(onLearning, knownWords);
  const renewed = useMemo(() => ({ ...settings, known }), [settings, known]);
  return <SettingsContext.Provider value={renewed}>{children}</SettingsContext.Provider>;
}
