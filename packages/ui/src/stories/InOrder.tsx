import type { Client } from '@baodan/api-client';
import { useState, type ReactNode } from 'react';
import { Order } from '../order/Order';
import { BaodanProvider } from '../provider/BaodanProvider';
import { useSettings } from '../provider/settings';
import { simulatedClient } from './simulated-client';

export function WithServer(props: { client?: () => Client; children: ReactNode }) {
  const { language } = useSettings();
  const [client] = useState(props.client ?? simulatedClient);
  return (
    <BaodanProvider client={client} language={language}>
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
