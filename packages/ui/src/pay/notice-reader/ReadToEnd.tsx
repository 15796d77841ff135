import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { space, token } from '../../base/theme/tokens';

const Scroller = styled.div`
  flex: 0 1 auto;
  min-height: 0;
  padding: ${space(4)};
  border-radius: ${token.radius};
  background: ${token.page};
  overflow-y: auto;
  overscroll-behavior: contain;
`;

export interface ReadToEndProps {
  name: string;
  text: ReactNode;
  tolerance?: number;
  onEnd?: () => void;
  /** Under it, and never shown without it. */
  children?: ReactNode;
}

/** Reports when its end is in view, however it got there: by scrolling, zooming or being short. */
export function ReadToEnd({ name, text, tolerance = 0, onEnd, children }: ReadToEndProps) {
  const scroller = useRef<HTMLDivElement>(null);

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
    <>
      <Scroller ref={scroller} tabIndex={0} role="document" aria-label={name}>
        {text}
      </Scroller>
      {children}
    </>
  );
}
