import type { Mount } from '../link';
import type { ElementName } from './elements';

const VIEWS = import.meta.glob<{ mount: Mount }>('./*.tsx', { base: '../views' });

/** Asks for the large chunks beside the view, which would otherwise have to arrive to name them. */
export async function loadView(name: ElementName, language: string) {
  const [view] = await Promise.all([
    VIEWS[`./${name}.tsx`]?.(),
    import('../frame/mount'),
    name === 'offer' || import('../frame/sale-view'),
    // These two fetch theirs when they have use for them.
    name === 'offer' ||
      name === 'checkout' ||
      (language === 'en-us' ? import('../words/en-us') : import('../words/zh-cn')),
  ]);
  return view as { mount: Mount };
}
