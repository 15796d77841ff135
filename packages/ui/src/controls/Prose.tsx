import DOMPurify from 'dompurify';
import { useLayoutEffect, useRef } from 'react';
import { ProseText } from './ProseText';

// A document is prose: it may neither restyle the page nor ask for anything.
const PROSE_ONLY = {
  USE_PROFILES: { html: true },
  FORBID_TAGS: ['style', 'form', 'input', 'button', 'select', 'textarea', 'dialog'],
  FORBID_ATTR: ['style', 'class', 'id'],
};

const MARKUP = /<\/[a-z][a-z\d]*>|<(?:br|hr|img|p)\b[^<>]*>/i;

function sanitise(content: string): Node {
  // Text with no markup keeps its line breaks, and any < in it.
  if (!MARKUP.test(content))
    return Object.assign(document.createElement('pre'), { textContent: content });
  const prose =
    DOMPurify.sanitize(content, { ...PROSE_ONLY, RETURN_DOM_FRAGMENT: true }) ??
    new DocumentFragment();
  // Following a link in this tab would leave the sale.
  for (const link of prose.querySelectorAll('a'))
    Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  return prose;
}

/** HTML from a server, as prose and nothing more. */
export function Prose({ html }: { html: string }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(sanitise(html)), [html]);
  return <ProseText ref={box} />;
}
