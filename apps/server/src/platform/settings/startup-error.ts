/** A reason not to start that the operator can put right. It has one line for each mistake. */
export class StartupError extends Error {}

/** Gives what `read` gives. If that finds a mistake, it notes it and gives `instead`. */
export type Attempt = <Value>(read: () => Value, instead: Value) => Value;

export const notingIn =
  (mistakes: string[]): Attempt =>
  (read, instead) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      mistakes.push(...error.message.split('\n'));
      return instead;
    }
  };

/** Reads on after a mistake, and then refuses with all of them. */
export function readAll<Value>(read: (attempt: Attempt) => Value): Value {
  const mistakes: string[] = [];
  const attempt = notingIn(mistakes);
  const value = attempt(() => read(attempt), undefined);
  if (mistakes.length > 0) throw new StartupError([...new Set(mistakes)].join('\n'));
  return value as Value;
}
