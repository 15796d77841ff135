// The slim script's `react`. Preact's own default export names all of its API, so that a library
// which imports that keeps Suspense and portals in the first chunk. Ours take only these from it.
import { createContext, createElement, Fragment } from 'preact/compat';
import * as hooks from 'preact/hooks';

export * from 'preact/compat';
export default { ...hooks, createContext, createElement, Fragment };
