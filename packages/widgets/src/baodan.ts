// The script that a partner's page includes.
import { checkoutElement } from './checkout-element';

// A variable, because Vite would take `new URL('…', import.meta.url)` for an asset to bundle.
const scriptUrl = import.meta.url;

/** The script is served at `{server}/widgets/v1/baodan.js`. */
const apiBase = new URL('../..', scriptUrl).href;

if (!customElements.get('baodan-checkout')) {
  customElements.define('baodan-checkout', checkoutElement(apiBase));
}
