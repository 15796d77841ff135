import type { Client } from '@baodan/api-client';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { useStore } from 'zustand';
import { BaodanProvider } from '../provider/BaodanProvider';
import { appLanguage, startLanguage } from './language';

const NOT_STARTED =
  '未能加载，请检查网络后刷新。This did not load. Check the connection, and reload.';

function Root({ client, children }: { client: Client; children: ReactNode }) {
  return (
    <BaodanProvider client={client} language={useStore(appLanguage)}>
      {children}
    </BaodanProvider>
  );
}

export function startApp(prepare: () => Promise<{ client: Client; pages: ReactNode }>): void {
  const page = document.body.appendChild(document.createElement('div'));
  startLanguage();
  prepare().then(
    ({ client, pages }) => createRoot(page).render(<Root client={client}>{pages}</Root>),
    (error: unknown) => {
      console.error(error);
      Object.assign(page, { role: 'alert', textContent: NOT_STARTED });
    },
  );
}
