// The slim script's `react`. A library that takes all of its API at once would keep Suspense and
// portals in the first chunk, though nothing uses them. The build names any export that is missing.
import { createContext, createElement, Fragment } from 'preact/compat';
import * as hooks from 'preact/hooks';

export * from 'preact/hooks';
export {
  cloneElement,
  Component,
  forwardRef,
  memo,
  useDeferredValue,
  useSyncExternalStore,
} from 'preact/compat';
export { createContext, createElement, Fragment };
export default { ...hooks, createContext, createElement, Fragment };
