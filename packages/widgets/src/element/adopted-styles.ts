// `all` cuts off what the page's styles would otherwise hand down. Custom properties still pass.
const HOST_STYLES = `
  :host { display: block; }
  :host([hidden]) { display: none; }
  :host > * { all: initial; }
`;

/**
 * Gives a shadow root its styles as adopted sheets, which a strict CSP allows where it forbids
 * `<style>`. Returns the `target` for styled-components: a detached element, whose inserted
 * `<style>` is never applied and is made to report the adopted sheet as its own.
 */
export function adoptStyles(root: ShadowRoot): HTMLElement {
  const [host, components] = [new CSSStyleSheet(), new CSSStyleSheet()];
  host.replaceSync(`@layer host { ${HOST_STYLES} }`);
  root.adoptedStyleSheets = [host, components];

  const target = document.createElement('div');
  target.insertBefore = (style) => Object.defineProperty(style, 'sheet', { value: components });
  return target;
}
