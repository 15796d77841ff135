import { createElement, Fragment, type ReactNode } from 'react';

const TAG = /^<(\/?)(p|h[1-4]|[uo]l|li|strong|em|blockquote)>$/;
const ENTITIES: Partial<Record<string, string>> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#39;': "'",
};

/**
 * A document of headings, paragraphs and lists, as elements, and nothing for any other.
 * No HTML parser sees it and no attribute is taken, so it needs no sanitiser.
 */
export function plainDocument(html: string): ReactNode | undefined {
  const outer: { tag: string; before: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  for (const [piece] of html.matchAll(/<[^>]*>?|&[#\w]*;?|[^<&]+/g)) {
    const [, closes, tag] = TAG.exec(piece) ?? [];
    if (!tag) {
      const text = /^[<&]/.test(piece) ? ENTITIES[piece] : piece;
      if (!text || (text.trim() && outer.length === 0)) return undefined;
      nodes.push(text);
    } else if (closes) {
      const opened = outer.pop();
      if (opened?.tag !== tag) return undefined;
      opened.before.push(createElement(tag, null, ...nodes));
      nodes = opened.before;
    } else {
      outer.push({ tag, before: nodes });
      nodes = [];
    }
  }
  return outer.length === 0 ? createElement(Fragment, null, ...nodes) : undefined;
}
