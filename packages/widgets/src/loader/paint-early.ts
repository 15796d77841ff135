import { getProduct, getRules } from '@baodan/api-client';
import type { ElementProps, Paint } from '../link';
import { productQuery } from '../page';
import { askEarly } from './ask-early';
import type { ElementName } from './elements';

const PAINTERS = import.meta.glob<{ paint: Paint }>('./{checkout,offer}-*.ts', {
  base: '../first-price',
});

/** Asks what is on sale, side by side with the code that paints it. */
export function askFirst(props: ElementProps, language: string): void {
  const query = productQuery(props);
  const { productCode } = query;
  if (!productCode) return;
  void askEarly(props, getProduct, query, language);
  void askEarly(props, getRules, { productCode }, language);
}

/** Gives an element its placeholder, and is done once that has all its answers. `waiting` has props until the view has come. */
export async function paintEarly(
  name: ElementName,
  language: string,
  waiting: () => ElementProps | undefined,
): Promise<void> {
  const fetching = PAINTERS[`./${name}-${language}.ts`]?.();
  // The first date to be formatted costs a phone a tenth of a second, which is better spent while it waits.
  setTimeout(() => new Date().toLocaleDateString());
  const painter = await fetching;
  const props = waiting();
  if (!painter || !props?.container.adoptedStyleSheets || !CSS.supports('container:a')) return;
  const { state } = props;
  state.placeholder = painter.paint(props, askEarly);
  // The product's answers, and then the prices that they let it ask for.
  await Promise.all(state.early.values());
  await Promise.all(state.early.values());
}
