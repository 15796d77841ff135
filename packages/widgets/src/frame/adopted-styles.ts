import { hostStyles, WIDTH } from '../page';

const ORDER =
  ':host { display: grid; grid-template-columns: minmax(0, auto); gap: 16px; min-width: 0 }';

/**
 * Gives a shadow root its styles as an adopted sheet, which a strict CSP allows where it forbids
 * `<style>`. Returns the `target` for styled-components: a detached element, whose inserted
 * `<style>` is never applied and is made to report the adopted sheet as its own.
 *
 * Safari adopts no sheets before 16.4. There `isAdopted` is false, and the target has to be put in
 * the root and hold its rules as text, since any others are lost when the element is moved.
 */
export function adoptStyles(
  root: ShadowRoot,
  ...kept: CSSStyleSheet[]
): { target: HTMLElement; isAdopted: boolean } {
  const rules = root.host.localName === 'baodan-order' ? ORDER : WIDTH;
  const target = document.createElement('div');
  if (!root.adoptedStyleSheets) {
    target.style.display = 'none';
    target.appendChild(document.createElement('style')).append(hostStyles(0), rules);
    return { target, isAdopted: false };
  }
  const [layout, sheet] = [new CSSStyleSheet(), new CSSStyleSheet()];
  layout.replaceSync(rules);
  // The first is the loader's. Any other is from before the element was last taken out of the page.
  root.adoptedStyleSheets = [...root.adoptedStyleSheets.slice(0, 1), ...kept, layout, sheet];
  target.insertBefore = (style) => Object.defineProperty(style, 'sheet', { value: sheet });
  return { target, isAdopted: true };
}
