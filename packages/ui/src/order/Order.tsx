import { useEffect, useMemo, type ReactNode } from 'react';
import { useSettings } from '../provider/settings';
import { loadOffer } from './load-offer';
import { runSale } from './run-sale';
import { createSale, type OrderEvent } from './sale';
import { SaleContext } from './use-sale';
import type { OrderSettings } from './wire';

export interface OrderProps extends OrderSettings {
  onEvent?: (event: OrderEvent) => void;
  children?: ReactNode;
}

/** Gives its settings and one draft to every component inside it. */
export function Order({ channel, product, reference, onEvent, children }: OrderProps) {
  const { client, language } = useSettings();
  if (!client) throw new Error('Put <Order> and <Checkout> inside <BaodanProvider client={…}>.');
  const sale = useMemo(
    () => createSale(client, { channel, product, reference }),
    [client, channel, product, reference],
  );

  useEffect(() => {
    if (!onEvent) return;
    sale.listeners.add(onEvent);
    return () => void sale.listeners.delete(onEvent);
  }, [sale, onEvent]);
  useEffect(() => runSale(sale), [sale]);
  useEffect(() => {
    sale.store.setState({ language });
    loadOffer(sale);
  }, [sale, language]);

  return <SaleContext value={sale}>{children}</SaleContext>;
}
