import { BaodanProvider } from '@baodan/ui';
import { HostContext, SaleAround, useLatest, type Host } from '@baodan/ui/internal';
import { useMemo, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { StyleSheetManager } from 'styled-components';
import { keepEscape, keepTyping } from '../host-page/keep-keys';
import { keepTaps } from '../host-page/keep-taps';
import { listenUntil } from '../host-page/own-events';
import { takeFocus } from '../host-page/take-focus';
import type { ElementProps, Mount } from '../link';
import { complain } from '../page';
import { WithMessages } from './WithMessages';
import { adoptStyles } from './adopted-styles';
import { tellOfFailure } from './advice';
import { Boundary, Misuse } from './Boundary';
import { elementClient } from './element-client';
import { orderAround, useIsDisabled, useOwnOrOrders, useSaleOf } from './orders';
import { usePageLanguage } from './page-language';
import { takeOver } from './take-over';
import { useMisuse } from './use-misuse';
import { createView } from './view-element';
import { wordingMistake } from './wording-mistakes';

/** What a view gets: all of its element's attributes and properties. */
export type View = ComponentType<{ element: ElementProps }>;

/** For a view that, when it cannot be drawn, leaves the page instead of showing a message. */
type StepAside = (element: ElementProps) => void;

interface FrameProps {
  element: ElementProps;
  View: View;
  stepAside: StepAside | undefined;
}

function Frame({ element, View, stepAside }: FrameProps) {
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
  const [texts, hide] = [
    useOwnOrOrders(element, order, 'texts'),
    useOwnOrOrders(element, order, 'hide'),
  ];
  useMisuse(host, wordingMistake(element));
  const ownClient = apiBase ? elementClient(apiBase, state) : undefined;
  const hosting = useMemo(
    (): Host => ({ onFailure: (failure) => tellOfFailure(failure, latest.current) }),
    [latest],
  );

  function onCrash(error: unknown) {
    state.release();
    stepAside?.(element);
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
    <BaodanProvider
      client={sale?.client ?? ownClient}
      language={language}
      texts={texts}
      hide={hide}
    >
      <WithMessages>
        <Boundary given={element} onCrash={onCrash} isSilent={Boolean(stepAside)}>
          <HostContext.Provider value={hosting}>
            <SaleAround.Provider value={sale}>
              <View element={isOrderDisabled ? { ...element, isDisabled: true } : element} />
            </SaleAround.Provider>
          </HostContext.Provider>
        </Boundary>
      </WithMessages>
    </BaodanProvider>
  );
}

/** Shows a view in an element's shadow root, with its styles, language, server and order. */
export const mountView =
  (View: View, stepAside?: StepAside): Mount =>
  (container, state) => {
    const { placeholder } = state;
    adoptStyles(container, ...(placeholder ? [placeholder.sheet] : []));
    const view = createView();
    const mounted = new AbortController();
    const listen = listenUntil(mounted.signal);
    for (const keep of [keepEscape, keepTyping, keepTaps]) keep(container, listen);
    takeFocus(container, state, listen);
    // Once the view has been drawn for the first time.
    if (placeholder) queueMicrotask(() => void takeOver(placeholder, view, state));
    return {
      render(element) {
        // At once, as a native control would: the page may read its form in the next line.
        flushSync(() => {
          if (!view.parentNode) container.append(view);
          view.draw = () => (
            <StyleSheetManager target={container}>
              <Frame element={element} View={View} stepAside={stepAside} />
            </StyleSheetManager>
          );
        });
      },
      // The view unmounts by itself, on leaving the page.
      unmount: () => mounted.abort(),
    };
  };
