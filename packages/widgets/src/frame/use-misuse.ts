import { useEffect } from 'react';
import { complain } from '../page';

/** Tells the page's developer of a mistake once, for as long as it lasts. */
export function useMisuse(host: Element, mistake: string | false | undefined): void {
  useEffect(() => void (mistake && complain(host, 'misuse', mistake)), [host, mistake]);
}
