import { BaodanProvider } from '@baodan/ui';
import { HostContext, SaleContext, useLatest, type Host } from '@baodan/ui/internal';
import { useMemo, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { StyleSheetManager } from 'styled-components';
import type { ElementProps, Mount } from '../link';
import { complain } from '../page';
import { adoptStyles } from './adopted-styles';
import { tellOfFailure } from './advice';
import { Boundary, Misuse } from './Boundary';
import { elementClient } from './element-client';
import { orderAround, useIsDisabled, useSaleOf } from './orders';
import { usePageLanguage } from './page-language';

/** What a view gets: all of its element's attributes and properties. */
export type View = ComponentType<{ element: ElementProps }>;

function Frame({ element, View }: { element: ElementProps; View: View }) {
  const {
    container: { host },
    state,
    apiBase = state.home,
  } = element;
  const latest = useLatest(element);
  const language = usePageLanguage(host);
  const order = orderAround(host);
  const sale = useSaleOf(order);
  const isOrderDisabled = useIsDisabled(order);
  const ownClient = useMemo(
    () => (apiBase ? elementClient(apiBase, () => latest.current) : undefined),
    [apiBase, latest],
  );
  const hosting = useMemo(
    (): Host => ({ onFailure: (failure) => tellOfFailure(failure, latest.current) }),
    [latest],
  );

  function onCrash(error: unknown) {
    state.release();
    if (error instanceof Misuse) complain(host, 'misuse', error.message);
    else
      complain(
        host,
        'broken',
        `It could not be drawn (${String(error)}). Check the properties that the page gave it.`,
      );
  }

  if (order && !sale) return null;
  return (
    <BaodanProvider client={sale?.client ?? ownClient} language={language}>
      <Boundary given={element} onCrash={onCrash}>
        <HostContext.Provider value={hosting}>
          <SaleContext.Provider value={sale}>
            <View element={isOrderDisabled ? { ...element, isDisabled: true } : element} />
          </SaleContext.Provider>
        </HostContext.Provider>
      </Boundary>
    </BaodanProvider>
  );
}

/** Seen from outside, typing in our fields is no typing, and a page's one-key shortcuts would take it. */
function keepTyping(event: Event): void {
  const { key = '', ctrlKey, metaKey, target } = event as Partial<KeyboardEvent>;
  const isOurs = target instanceof Element && target.getRootNode() === event.currentTarget;
  if (
    isOurs &&
    key.length === 1 &&
    !ctrlKey &&
    !metaKey &&
    target.matches('input, select, textarea')
  )
    event.stopPropagation();
}

/** Shows a view in an element's shadow root, with its styles, language, server and order. */
export const mountView =
  (View: View): Mount =>
  (container) => {
    const target = adoptStyles(container);
    // The boundary has told the developer, in one line.
    const root = createRoot(container, { onCaughtError: () => undefined });
    for (const type of ['keydown', 'keypress', 'keyup'])
      container.addEventListener(type, keepTyping);
    return {
      // At once, as a native control would: the page may read its form in the next line.
      render: (element) =>
        flushSync(() =>
          root.render(
            <StyleSheetManager target={target}>
              <Frame element={element} View={View} />
            </StyleSheetManager>,
          ),
        ),
      unmount: () => root.unmount(),
    };
  };
