// For our own widgets, which bundle it. It is not published.
export { clientOver } from './client/client';
export type { Transport } from './client/transport';
