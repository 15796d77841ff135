import { refused } from '../../platform/http/refusal';
import { isLoopback } from '../../platform/settings/provider-settings';

/** As a browser would send it, or `loopback`. Nothing if the text is neither. */
export function originIn(text: string): string | undefined {
  if (text === 'loopback') return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isOrigin =
    url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !text.includes('*');
  return isOrigin ? url.origin : undefined;
}

export const notAnOrigin = (typed: string) =>
  refused(
    `“${typed}”不是网站来源。请按 https://www.partner.example 的格式填写，不带路径和 *`,
    `“${typed}” is no origin. Write it like https://www.partner.example, with no path and no *.`,
  );

export function isWebhookAddress(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSafe =
    url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  return isSafe && !url.username && !url.password;
}
