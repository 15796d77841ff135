import type { Look } from './bake';

type Attributes = Record<string, string | number | boolean | undefined>;

/** What is left out keeps its place as an empty text, so that what follows it is patched and not replaced. */
export type Content = Node | string | false | undefined | Attributes | Content[];

function fill(element: Element, content: Content): void {
  if (Array.isArray(content)) for (const one of content) fill(element, one);
  else if (typeof content !== 'object' || content instanceof Node) element.append(content || '');
  else
    for (const [name, value] of Object.entries(content))
      if (value !== undefined && value !== false) element.setAttribute(name, String(value));
}

/** Makes an element. A string in it is always text. */
export function h(look: Look, ...content: Content[]): Element {
  const [tag = '', className, part] = look.split('|');
  const element = /^(?:svg|path|rect)$/.test(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  fill(element, [{ class: className, part }, content]);
  return element;
}

/** Makes what is shown like what is wanted, keeping its elements: one may have the focus, or be under a finger. */
export function patch(shown: ChildNode, wanted: ChildNode): void {
  if (shown.nodeName !== wanted.nodeName) return shown.replaceWith(wanted);
  if (!(shown instanceof Element && wanted instanceof Element))
    return void (shown.nodeValue = wanted.nodeValue);
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) shown.setAttribute(name, value);
  if (shown instanceof HTMLInputElement) {
    shown.checked = shown.defaultChecked;
    if (shown.value !== shown.defaultValue) shown.value = shown.defaultValue;
  }
  const [have, want] = [[...shown.childNodes], [...wanted.childNodes]];
  want.forEach((node, at) => (have[at] ? patch(have[at], node) : shown.append(node)));
  for (const node of have.slice(want.length)) node.remove();
}
