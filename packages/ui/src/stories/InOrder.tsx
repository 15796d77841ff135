import type { Client } from '@baodan/api-client';
import { useState, type ReactNode } from 'react';
import { Order } from '../order/Order';
import { BaodanProvider } from '../provider/BaodanProvider';
import { useSettings } from '../provider/settings';
import type { Theme } from '../theme/tokens';
import { simulatedClient } from './simulated-client';

export function WithServer(props: { client?: () => Client; theme?: Theme; children: ReactNode }) {
  const { language, theme } = useSettings();
  const [client] = useState(props.client ?? simulatedClient);
  return (
    <BaodanProvider client={client} language={language} theme={props.theme ?? theme}>
      {props.children}
    </BaodanProvider>
  );
}

export function InOrder({ children }: { children: ReactNode }) {
  return (
    <WithServer>
      <Order channel="sample" product="SAMPLE">
        {children}
      </Order>
    </WithServer>
  );
}
