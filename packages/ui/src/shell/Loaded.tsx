import type { ReactNode } from 'react';
import { FailureNote } from '../controls/FailureNote';
import { Soft } from '../controls/layout';
import { Spinner } from '../controls/Spinner';
import { useText } from '../controls/texts';
import type { Answer } from '../order/use-answer';

/** Shows an answer, or that it is on its way, or why it did not come. */
export function Loaded<Value>({
  answer,
  children,
}: {
  answer: Answer<Value>;
  children: (value: Value) => ReactNode;
}) {
  const t = useText();
  if (answer.failure) return <FailureNote failure={answer.failure} onRetry={answer.askAgain} />;
  return answer.value === undefined ? (
    <Soft role="status">
      <Spinner /> {t('loading')}
    </Soft>
  ) : (
    children(answer.value)
  );
}
