/**
 * Gives a shadow root its styles as an adopted sheet, which a strict CSP allows where it forbids
 * `<style>`. Returns the `target` for styled-components: a detached element, whose inserted
 * `<style>` is never applied and is made to report the adopted sheet as its own.
 */
export function adoptStyles(root: ShadowRoot): HTMLElement {
  const sheet = new CSSStyleSheet();
  // The first is the loader's. Any other is from before the element was last taken out of the page.
  root.adoptedStyleSheets = [...root.adoptedStyleSheets.slice(0, 1), sheet];
  const target = document.createElement('div');
  target.insertBefore = (style) => Object.defineProperty(style, 'sheet', { value: sheet });
  return target;
}
