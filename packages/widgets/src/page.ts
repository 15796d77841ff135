// The loader and the views each bundle their own copy of this.
import type { Call } from '@baodan/api-client';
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

export const earlyKey = (base: unknown, { paths }: Call, input: object, language: unknown) =>
  JSON.stringify([base, paths[0], input, language]);

/** `all` cuts off what the page's styles would otherwise hand down. Custom properties still pass. */
export const hostStyles = (height: number) =>
  `@layer host{:host{display:block;min-height:${height}px}:host([hidden]){display:none!important}.view{display:contents}:host>:not(slot,style,.view),.view>:not(slot){all:initial;display:block;visibility:inherit;pointer-events:inherit}}`;

/** Tells the form of the page's own error or else the element's, and where to point. */
export function showValidity({ internals, customError, error, findAnchor }: ElementState): void {
  const message = customError || error;
  internals.setValidity({ customError: Boolean(message) }, message, findAnchor?.());
}

// A container has no width of its own, so in a flex row or a dialog it would have none at all.
// This asks for 960 px and can do with none.
export const WIDTH = `:host{min-width:0}:host::before{content:'';display:grid;grid-template-columns:minmax(0,960px)}`;

/** As the view will ask it. */
export const productQuery = (props: object) => {
  const { product, channel = '', seller, sign } = props as Partial<Record<string, string>>;
  return { productCode: product ?? '', channelId: channel, userId: seller, sign };
};

export const mayShowPrices = ({ ways = ['inline'] }: { ways?: string[] | undefined }) =>
  /hosted|inline/.test(ways.join());
