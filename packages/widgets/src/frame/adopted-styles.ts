import { hostStyles, WIDTH } from '../page';

const ORDER =
  ':host { display: grid; grid-template-columns: minmax(0, auto); gap: 16px; min-width: 0 }';

/**
 * Gives a shadow root its layout as an adopted sheet, which a strict CSP allows where it forbids
 * `<style>`. Safari adopts no sheets before 16.4.
 */
export function adoptStyles(root: ShadowRoot, ...kept: CSSStyleSheet[]): void {
  const rules = root.host.localName === 'baodan-order' ? ORDER : WIDTH;
  if (!root.adoptedStyleSheets)
    return root.appendChild(document.createElement('style')).append(hostStyles(0), rules);
  const layout = new CSSStyleSheet();
  layout.replaceSync(rules);
  // The first is the loader's. Any other is from before the element was last taken out of the page.
  root.adoptedStyleSheets = [...root.adoptedStyleSheets.slice(0, 1), ...kept, layout];
}
