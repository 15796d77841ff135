import { useSearchParams } from 'react-router';
import { pathWith } from '../shell/page-url';

/** The way back to the product that a result is about, if its address names one. */
export function useAgainLink(): string | undefined {
  const [query] = useSearchParams();
  const p = query.get('productCode');
  return p
    ? pathWith('/index', {
        p,
        u: query.get('u'),
        sign: query.get('sign'),
        channel: query.get('channel'),
      })
    : undefined;
}
