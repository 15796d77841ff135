import { useState } from 'react';

/** Lets a component adjust its own state to a new value, in the same render. */
export function useWhenChanged<Value>(value: Value, adjust: (value: Value) => void): void {
  const [seen, setSeen] = useState({ value });
  if (Object.is(seen.value, value)) return;
  setSeen({ value });
  adjust(value);
}
