import { UTM_NAMES, type Utm } from '@baodan/api-client';
import type { OrderEvent, OrderProps, Prefill } from '@baodan/ui';
import { SaleProvider, useApi, useLatest, useSale, type Sale } from '@baodan/ui/internal';
import { useCallback, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { ElementProps, ElementState } from '../link';
import { complain, dispatch } from '../page';
import { tellOfFailure } from './advice';
import { Misuse } from './Boundary';
import { lastSaleOf, shareSale } from './orders';

const PREFILL_PARTS = ['cover', 'planCode', 'holder', 'insured'] satisfies (keyof Prefill)[];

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

function Link({ element: { container, state } }: { element: ElementProps }) {
  const sale = useSale();
  useLayoutEffect(() => {
    if (!sale) return;
    shareSale(container.host, sale);
    return follow(sale, state);
  }, [sale, container, state]);
  return null;
}

function useMisuseCheck({ container: { host }, prefill, given }: ElementProps) {
  useEffect(() => {
    const strays = Object.keys(prefill ?? {}).filter(
      (name) => !(PREFILL_PARTS as string[]).includes(name),
    );
    if (strays.length > 0)
      complain(
        host,
        'misuse',
        `prefill takes an object with ${PREFILL_PARTS.join(', ')}. "${strays[0]}" is ignored.`,
      );
  }, [host, prefill]);
  useEffect(
    () =>
      void (given && complain(host, 'misuse', 'Its value can only be read. Set prefill instead.')),
    [host, given],
  );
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
  const latest = useLatest(element);
  const onEvent = useCallback(
    ({ type, detail }: OrderEvent) =>
      type === 'error' ? tellOfFailure(detail, latest.current) : dispatch(host, type, detail),
    [host, latest],
  );
  useMisuseCheck(element);
  if (!useApi())
    throw new Misuse(
      'Set the api-base attribute to the broker’s server, such as https://broker.example.',
    );
  if (!product) throw new Misuse('Set the product attribute to a code that the broker gave you.');
  if (reference && reference.length > 100)
    throw new Misuse('Keep the reference attribute to 100 characters.');

  return (
    <SaleProvider
      {...{ product, channel, seller, sign, reference, utm, prefill, onEvent, isPaged }}
      after={lastSaleOf(host)}
    >
      <Link element={element} />
      {children}
    </SaleProvider>
  );
}
