import type { Failure } from '../order/failure';
import { Button } from './Button';
import { Spread } from './layout';
import { Note } from './Note';
import { useText } from './texts';

export function FailureNote({ failure, onRetry }: { failure: Failure; onRetry?: () => void }) {
  const t = useText();
  const { code, message } = failure;
  return (
    <Note $tone="danger" role="alert">
      <Spread>
        {code === 'unreachable' || code === 'broken' ? t(code) : message}
        {onRetry && <Button onClick={onRetry}>{t('retry')}</Button>}
      </Spread>
    </Note>
  );
}
