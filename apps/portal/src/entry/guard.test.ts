import { expect, test } from 'vitest';
import { redirectFor } from './guard';

const CONFIG = {
  pages: [
    { productCode: 'A1', pageName: 'accident' },
    { productCode: 'A2', pageName: 'accident' },
    { productCode: 'ZLWQZA', pageName: 'zhongli' },
  ],
  hidden: [{ host: 'live.example', paths: ['zhongli', 'zlcyzb'] }],
};
const IE = { userAgent: 'Mozilla/5.0 (Windows NT 10.0; Trident/7.0; rv:11.0) like Gecko' };
const LIVE = { host: 'live.example' };

function endOf(address, visitor = {}, hops = 0) {
  const { pathname: path, search, searchParams: query } = new URL(address, 'http://a');
  const next = redirectFor({ path, query, host: 'a', userAgent: 'Chrome', ...visitor }, CONFIG);
  expect(hops).toBeLessThan(4);
  return next ? endOf(next + search, visitor, hops + 1) : path;
}

test.each([
  ['/?p=A1&u=demo', '/accident'],
  ['/index?p=A2', '/accident'],
  ['/index?p=unknown', '/sd'],
  ['/index?u=demo', '/sd'],
  ['/', '/sd'],
  ['/policyInfo/?p=A1', '/policyInfo/index'],
  ['/correct', '/correct/index'],
  ['/correct/details?p=A1', '/correct/accident'],
  ['/correct/details?policyId=1', '/correct/details'],
  ['/correct/details?p=A1&batchId=1', '/correct/details'],
  ['/premium/gytx', '/gytx'],
  ['/tools', '/tools/addr-trans'],
  ['/index?p=null', '/error'],
  ['/?p=A1&u=null', '/error'],
  ['/order?u=null', '/error'],
  ['/accident?p=A1', '/ieError', IE],
  ['/order?u=null', '/ieError', IE],
  ['/order', '/ieError', { userAgent: 'Mozilla/4.0 (compatible; MSIE 8.0)' }],
  ['/?p=ZLWQZA', '/zhongli', IE],
  ...['/zlcyzb', '/zlwqfbYw', '/error', '/insureSuccess', '/insureError', '/success'].map(
    (path) => [path, path, IE],
  ),
  ['/?p=ZLWQZA', '/404', LIVE],
  ['/correct/zlcyzb', '/404', LIVE],
  ['/zlwqfbYw', '/zlwqfbYw', LIVE],
  ['/zhongli', '/zhongli'],
])('%s ends at %s', (address, end, visitor) => expect(endOf(address, visitor)).toBe(end));
