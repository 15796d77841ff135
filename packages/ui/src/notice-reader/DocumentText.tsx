import DOMPurify from 'dompurify';
import { useEffect, useMemo, useRef } from 'react';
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

function sanitise(html: string): string {
  const body = DOMPurify.sanitize(html, { ...PROSE_ONLY, RETURN_DOM: true }) as HTMLElement;
  // Following a link in this tab would leave the sale.
  for (const link of body.querySelectorAll('a'))
    Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  return DOMPurify.sanitize(body, { ...PROSE_ONLY, ADD_ATTR: ['target'] });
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
  const content = useMemo(() => ({ __html: sanitise(html) }), [html]);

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
      <div dangerouslySetInnerHTML={content} />
    </Scroller>
  );
}
