import type { Transport } from './transport';

const overXhr: Transport = ({ method, url, headers, data, timeout, signal, onProgress }) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open(method, url);
    Object.assign(request, { timeout, responseType: 'arraybuffer' });
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    if (onProgress) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    // Asking for a header that the server has not exposed is reported in the console.
    const header = (name: string) =>
      new RegExp(`^${name}: (.*)`, 'im').exec(request.getAllResponseHeaders())?.[1];
    request.onloadend = () => {
      signal?.removeEventListener('abort', abort);
      if (request.status > 0)
        resolve({ status: request.status, header, data: request.response as ArrayBuffer });
      else reject(new Error('Network Error'));
    };
    signal?.addEventListener('abort', abort);
    request.send(data);
  });

/** Only `fetch` can outlive its page. */
const overFetch: Transport = async ({ method, url, headers, data: body, signal }) => {
  const response = await fetch(url, { method, headers, body, signal, keepalive: true });
  const header = (name: string) => response.headers.get(name) ?? undefined;
  return { status: response.status, header, data: await response.arrayBuffer() };
};

/** In place of axios, which is 17 kB more for a buyer's phone to fetch. */
export const xhrTransport: Transport = (request) =>
  (request.keepalive ? overFetch : overXhr)(request);
