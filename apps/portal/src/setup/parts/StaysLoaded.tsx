import { FailureNote, Loaded, type Answer } from '@baodan/ui/internal/shell';
import { useState, type ReactNode } from 'react';

/** Like `Loaded`, but if it cannot be read again the last answer stays, and with it whatever is typed or shown only once. */
export function StaysLoaded<Value>({
  answer,
  children,
}: {
  answer: Answer<Value>;
  children: (value: Value) => ReactNode;
}) {
  const [value, setValue] = useState(answer.value);
  if (answer.value && answer.value !== value) setValue(answer.value);
  return (
    <>
      {answer.failure && <FailureNote failure={answer.failure} onRetry={answer.askAgain} />}
      {(value ?? !answer.failure) && (
        <Loaded answer={{ ...answer, value, failure: undefined }}>{children}</Loaded>
      )}
    </>
  );
}
