import type { Mount } from '../link';
import type { ElementName } from './elements';

const WORDS = import.meta.glob('./*-*.ts', { base: '../words' });

function viewOf(name: ElementName) {
  if (name === 'checkout') return import('../views/checkout');
  if (name === 'offer') return import('../views/offer');
  return import('./other-views').then(({ VIEWS }) => VIEWS[`./${name}.tsx`]?.());
}

/** Asks for the large chunks beside the view, which would otherwise have to arrive to name them. */
export async function loadView(name: ElementName, language: string) {
  const [view] = await Promise.all([
    viewOf(name),
    import('../frame/react-chunk'),
    name === 'offer' || import('../frame/sale-view'),
    WORDS[`./${name === 'offer' ? name : name === 'checkout' ? 'trip' : 'all'}-${language}.ts`]?.(),
  ]);
  return view as { mount: Mount };
}
