import { getMaterials, getPayMethods, getPlans, getProduct, getRules } from '@baodan/api-client';
import type { ElementProps } from '../link';
import { earlyKey, languageAround } from '../page';

/** Asks what is on sale while the code that will show it is still on its way. */
export function askEarly(props: ElementProps): void {
  const {
    product: productCode,
    channel: channelId = '',
    seller: userId,
    sign,
  } = props as Partial<Record<string, string>>;
  const base = (props.apiBase ?? props.state.home)?.replace(/\/$/, '');
  if (base === undefined || !productCode) return;
  const language = languageAround(props.container.host);
  const envelopes = new Map<string, Promise<unknown>>();

  for (const call of [getProduct, getRules, getPlans, getMaterials, getPayMethods]) {
    const {
      method,
      paths: [path],
    } = call;
    const given = Object.entries({
      productCode,
      ...(call === getProduct && { channelId, userId, sign }),
    });
    const query = new URLSearchParams(given.filter(([, value]) => value !== undefined));
    const url = base + path.replace(/\{\w+\}/, () => encodeURIComponent(productCode));
    // A form, unlike JSON, needs no request for permission first.
    const isGet = method === 'GET';
    const request = fetch(isGet ? `${url}?${query.toString()}` : url, {
      method,
      body: isGet ? null : query,
      headers: { 'accept-language': language },
    });
    envelopes.set(
      path,
      request.then((response) => response.json()).catch(() => undefined),
    );
  }
  props.state.early = { key: earlyKey(props, language), envelopes };
}
