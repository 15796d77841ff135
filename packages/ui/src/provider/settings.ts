import type { Client } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { createContext, useContext } from 'react';
import type { Theme } from '../theme/tokens';

interface Settings {
  client?: Client | undefined;
  language: Language;
  setLanguage?: (language: Language) => void;
  theme?: Theme | undefined;
}

export const SettingsContext = createContext<Settings>({ language: 'zh-cn' });

export const useSettings = () => useContext(SettingsContext);
