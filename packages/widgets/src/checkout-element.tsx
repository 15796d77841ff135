import { Checkout } from '@baodan/ui';
import { defineElement } from './element/define-element';

export function checkoutElement(defaultApiBase: string): CustomElementConstructor {
  return defineElement({
    attributes: ['channel', 'product', 'reference'],
    defaultApiBase,
    render: ({ channel = '', product = '', reference }, onEvent) => (
      <Checkout channel={channel} product={product} reference={reference} onEvent={onEvent} />
    ),
  });
}
