import { useLayoutEffect, useRef } from 'react';

/** For work that ends some renders after it began. */
export function useLatest<Value>(value: Value) {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
