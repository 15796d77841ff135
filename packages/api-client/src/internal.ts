// For our own widgets and travel site, which bundle it. It is not published.
export { clientOver } from './client/client';
export { xhrTransport } from './client/xhr-transport';
