// The loader and the views each bundle their own copy of this.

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

export const earlyKey = (
  { apiBase, channel, product, seller, sign }: Record<string, unknown>,
  language: string | undefined,
) => JSON.stringify([apiBase, channel, product, seller, sign, language]);
