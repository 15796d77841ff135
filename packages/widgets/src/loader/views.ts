import type { Mount } from '../link';
import type { ElementName } from './elements';

const VIEWS = import.meta.glob<{ mount: Mount }>('./*.tsx', { base: '../views' });
const WORDS = import.meta.glob('./*-*.ts', { base: '../words' });

/** Asks for the large chunks beside the view, which would otherwise have to arrive to name them. */
export async function loadView(name: ElementName, language: string) {
  const [view] = await Promise.all([
    VIEWS[`./${name}.tsx`]?.(),
    import('../frame/react-chunk'),
    name === 'offer' || import('../frame/sale-view'),
    WORDS[`./${name === 'offer' ? name : name === 'checkout' ? 'trip' : 'all'}-${language}.ts`]?.(),
  ]);
  return view as { mount: Mount };
}
