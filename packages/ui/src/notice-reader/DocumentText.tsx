import DOMPurify from 'dompurify';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { space, token } from '../theme/tokens';

const Scroller = styled.div`
  flex: 0 1 auto;
  min-height: 0;
  padding: ${space(4)};
  border-radius: ${token.radius};
  background: ${token.page};
  line-height: 1.75;
  overflow-y: auto;
  overscroll-behavior: contain;

  > div > * + * {
    margin-top: ${space(2)};
  }

  :is(h1, h2, h3, h4) {
    font-size: 15px;
  }

  * + :is(h1, h2, h3, h4) {
    margin-top: ${space(5)};
  }

  pre {
    font: inherit;
    white-space: pre-wrap;
  }

  img {
    max-width: 100%;
    height: auto;
  }

  :is(ul, ol) {
    padding-inline-start: ${space(5)};
  }
`;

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

interface DocumentTextProps {
  name: string;
  html: string;
  tolerance?: number;
  onEnd?: () => void;
}

/** Reports when its end is in view, however it got there: by scrolling, zooming or being short. */
export function DocumentText({ name, html, tolerance = 0, onEnd }: DocumentTextProps) {
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(
    () => scroller.current?.firstElementChild?.replaceChildren(sanitise(html)),
    [html],
  );
  useEffect(() => scroller.current?.focus(), []);
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const check = () => {
      const left = box.scrollHeight - box.clientHeight - box.scrollTop;
      if (box.clientHeight > 0 && left <= tolerance) onEnd?.();
    };
    const observer = new ResizeObserver(check);
    observer.observe(box);
    box.addEventListener('scroll', check);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', check);
    };
  }, [tolerance, onEnd]);

  return (
    <Scroller ref={scroller} tabIndex={0} role="document" aria-label={name}>
      <div />
    </Scroller>
  );
}
