import { useEffect } from 'react';
import type { Failure } from '../order/failure';
import { useSale } from '../order/use-sale';
import { useHost } from '../provider/host';
import { Button } from './Button';
import { Spread } from './layout';
import { Note } from './Note';
import { useText } from './texts';

export function FailureNote({ failure, onRetry }: { failure: Failure; onRetry?: () => void }) {
  const t = useText();
  const { code, message } = failure;
  const { onFailure } = useHost();
  // A sale tells its page of its own requests.
  const isTold = Boolean(useSale()) && code !== 'load-failed';
  useEffect(() => void (isTold || onFailure?.(failure)), [isTold, onFailure, failure]);
  return (
    <Note $tone="danger" role="alert">
      <Spread>
        {code === 'unreachable' || code === 'load-failed'
          ? t('unreachable')
          : code === 'broken'
            ? t('broken')
            : message}
        {onRetry && <Button onClick={onRetry}>{t('retry')}</Button>}
      </Spread>
    </Note>
  );
}
