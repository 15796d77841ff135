import type { Client } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { useMemo, useState, type ReactNode } from 'react';
import type { Theme } from '../theme/tokens';
import { SettingsContext } from './settings';

export interface BaodanProviderProps {
  /** Needed by `Order` and `Checkout`. The other components work without one. */
  client?: Client;
  /** Chinese unless given. The buyer's own choice in `Checkout` holds until this changes. */
  language?: Language;
  theme?: Theme;
  children?: ReactNode;
}

export function BaodanProvider({
  client,
  language: given = 'zh-cn',
  theme,
  children,
}: BaodanProviderProps) {
  const [choice, setChoice] = useState({ given, language: given });
  if (choice.given !== given) setChoice({ given, language: given });

  const settings = useMemo(
    () => ({
      client,
      theme,
      language: choice.language,
      setLanguage: (language: Language) => setChoice({ ...choice, language }),
    }),
    [client, theme, choice],
  );
  return <SettingsContext.Provider value={settings}>{children}</SettingsContext.Provider>;
}
