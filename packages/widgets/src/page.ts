// The loader and the views each bundle their own copy of this.
import type { ElementState } from './link';

/** Like `closest`, but out through shadow roots too. */
export function nearest(element: Element, selector: string): Element | undefined {
  const root = element.getRootNode();
  return (
    element.closest(selector) ??
    (root instanceof ShadowRoot ? nearest(root.host, selector) : undefined)
  );
}

export const languageAround = (element: Element) =>
  /^en\b/i.test(nearest(element, '[lang]')?.getAttribute('lang') ?? '') ? 'en-us' : 'zh-cn';

export function dispatch(element: Element, type: string, detail: object): void {
  element.dispatchEvent(
    new CustomEvent(`baodan-${type}`, { detail, bubbles: true, composed: true }),
  );
}

/** Tells the page's developer what is wrong and how to put it right. */
export function complain(element: Element, code: string, message: string): void {
  console.error(`<${element.localName}>: ${message}`);
  dispatch(element, 'error', { code, message });
}

/** What an offer says when it has nothing to ask. */
export const tellOfNoOffer = (element: Element) =>
  dispatch(element, 'change', { valid: true, accepted: false, totalPremium: 0 });

export const earlyKey = (
  { apiBase, channel, product, seller, sign }: Record<string, unknown>,
  language: string | undefined,
) => JSON.stringify([apiBase, channel, product, seller, sign, language]);

/** `all` cuts off what the page's styles would otherwise hand down. Custom properties still pass. */
export const hostStyles = (height: number) =>
  `@layer host{:host{display:block;min-height:${height}px}:host([hidden]){display:none!important}.view{display:contents}:host>:not(slot,.view),.view>:not(slot){all:initial;display:block;visibility:inherit;pointer-events:inherit}}`;

/** Tells the form of the page's own error or else the element's, and where to point. */
export function showValidity({ internals, customError, error, findAnchor }: ElementState): void {
  const message = customError || error;
  internals.setValidity({ customError: Boolean(message) }, message, findAnchor?.());
}
