// The script that a page includes. It is all that is fetched until one of its elements is in the page.
import { defineElement } from './loader/define-element';
import { ELEMENTS, type ElementName } from './loader/elements';

// A server that renders the page has no elements, and a second copy of the script has nothing to add.
for (const name of globalThis.customElements ? (Object.keys(ELEMENTS) as ElementName[]) : []) {
  if (!customElements.get(`baodan-${name}`))
    customElements.define(`baodan-${name}`, defineElement(name));
}
