import { useCallback, useState } from 'react';

export type Layout = 'auto' | 'table' | 'cards';

const TABLE_FROM_PX = 720;

/** Cards where the component is narrow, whatever the window's width. */
export function useLayout(layout: Layout) {
  const [isWide, setWide] = useState(false);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    // Hidden, it has no width, and should come back as it was.
    const read = () => element.offsetWidth > 0 && setWide(element.offsetWidth >= TABLE_FROM_PX);
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return { measure, isGrid: layout === 'table' || (layout === 'auto' && isWide) };
}
