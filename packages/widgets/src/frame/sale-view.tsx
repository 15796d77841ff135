import { UTM_NAMES, type Utm } from '@baodan/api-client';
import type { OrderEvent, OrderProps } from '@baodan/ui';
import { SaleProvider, useApi, useLatest, useSale, type Sale } from '@baodan/ui/internal';
import { useCallback, useLayoutEffect, useState, type ReactNode } from 'react';
import type { ElementProps, ElementState } from '../link';
import { dispatch } from '../page';
import { tellOfFailure } from './advice';
import { Misuse } from './Boundary';
import { lastSaleOf, shareSale } from './orders';
import { useSaleMisuse } from './sale-misuse';

function utmOfPage(): Utm {
  const query = new URLSearchParams(location.search);
  const values = UTM_NAMES.map(
    (name) => [name, query.get(`utm_${name}`)?.replaceAll('\0', '')] as const,
  );
  return Object.fromEntries(
    values.flatMap(([name, value]) => (value ? [[name, [...value].slice(0, 200).join('')]] : [])),
  );
}

/** Keeps the element's value and its form's up with the sale. */
function follow(sale: Sale, state: ElementState): () => void {
  const read = () => {
    const { draft, offer, failure, step, saved } = sale.store.getState();
    state.value = draft;
    state.internals.setFormValue(step === 'result' ? (saved?.policyId ?? null) : null);
    if (offer ?? failure) state.release();
  };
  read();
  return sale.store.subscribe(read);
}

function Link({ element }: { element: ElementProps }) {
  const { container, state, isDisabled } = element;
  const sale = useSale();
  useSaleMisuse(element);
  useLayoutEffect(() => {
    if (!sale) return;
    shareSale(container.host, sale);
    return follow(sale, state);
  }, [sale, container, state, isDisabled]);
  return null;
}

interface SaleViewProps {
  element: ElementProps;
  isPaged: boolean;
  children: ReactNode;
}

/** What `<baodan-checkout>` and `<baodan-order>` have in common. */
export function SaleView({ element, isPaged, children }: SaleViewProps) {
  const { host } = element.container;
  const { product, channel, seller, sign, reference, prefill } = element as Partial<OrderProps>;
  const [utm] = useState(utmOfPage);
  const [place] = useState(() =>
    [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].indexOf(host),
  );
  const latest = useLatest(element);
  const onEvent = useCallback(
    ({ type, detail }: OrderEvent) =>
      type === 'error' ? tellOfFailure(detail, latest.current) : dispatch(host, type, detail),
    [host, latest],
  );
  if (!useApi())
    throw new Misuse(
      'Set the api-base attribute to the broker’s server, such as https://broker.example.',
    );
  if (!product) throw new Misuse('Set the product attribute to a code that the broker gave you.');
  if (reference && reference.length > 100)
    throw new Misuse('Keep the reference attribute to 100 characters.');

  return (
    <SaleProvider
      {...{ product, channel, seller, sign, reference, utm, prefill, onEvent, isPaged, place }}
      after={lastSaleOf(host)}
    >
      <Link element={element} />
      {children}
    </SaleProvider>
  );
}
