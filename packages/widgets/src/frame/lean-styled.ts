// The build puts this in place of styled-components, most of which is for themes, servers and
// styles written as objects. React apps use the real one. A test holds the two to the same rules.
import { createContext, createElement, useContext, useMemo } from 'react';
import type { ElementType, ReactNode } from 'react';
import { openSheet, type Layer, type Sheet } from './style-sheet';

type Props = Record<string, unknown>;
type Attrs = Props | ((props: Props) => Props);
type Piece = string | number | false | null | undefined | Piece[] | Keyframes | Dynamic;
type Dynamic = (props: Props) => Piece;

interface Keyframes {
  name: string;
  frames: Piece;
}

/** What a styled component draws, with all that it takes over from the one that it extends. */
interface Recipe {
  target: ElementType;
  attrs: Attrs[];
  layers: (Layer & { rules: Piece })[];
}

const recipes = new WeakMap<object, Recipe>();
const SheetContext = createContext<Sheet | undefined>(undefined);
let defined = 0;

export const css = (texts: readonly string[], ...pieces: Piece[]): Piece =>
  texts.flatMap((text, at) => [text, pieces[at]]);

export const keyframes = (...template: Parameters<typeof css>): Keyframes => ({
  name: `k${defined++}`,
  frames: css(...template),
});

function cssOf(rules: Piece, props: Props): string {
  let animations = '';
  function write(piece: Piece): string {
    if (!piece && piece !== 0) return '';
    if (Array.isArray(piece)) return piece.map(write).join('');
    if (typeof piece === 'function' && !recipes.has(piece)) return write(piece(props));
    if (typeof piece !== 'object') return String(piece);
    animations += `@keyframes ${piece.name}{${write(piece.frames)}}`;
    return piece.name;
  }
  const text = write(rules);
  return animations + text;
}

function define({ target, attrs, layers }: Recipe) {
  function Styled(given: Props) {
    const sheet = useContext(SheetContext);
    const props = attrs.reduce<Props>(
      (all, more) => ({ ...all, ...(typeof more === 'function' ? more(all) : more) }),
      given,
    );
    const { as = target, className, ...rest } = props;
    const classes = layers.flatMap((layer) => [
      layer.id,
      sheet?.(layer, cssOf(layer.rules, props)),
    ]);
    return createElement(as as ElementType, {
      ...Object.fromEntries(Object.entries(rest).filter(([name]) => !name.startsWith('$'))),
      className: [...classes, className].filter(Boolean).join(' '),
    });
  }
  recipes.set(Styled, { target, attrs, layers });
  // In another's CSS, it stands for its selector.
  return Object.assign(Styled, { toString: () => `.${layers.at(-1)?.id}` });
}

function tagFor(recipe: Recipe) {
  const tag = (...template: Parameters<typeof css>) => {
    const order = defined++;
    const layer = { id: `s${order}`, order, rules: css(...template) };
    return define({ ...recipe, layers: [...recipe.layers, layer] });
  };
  tag.attrs = (more: Attrs) => tagFor({ ...recipe, attrs: [...recipe.attrs, more] });
  return tag;
}

const extend = (target: ElementType) =>
  tagFor(recipes.get(target as object) ?? { target, attrs: [], layers: [] });

export const styled = new Proxy(extend, { get: (_, tag) => extend(tag as ElementType) });

interface ManagerProps {
  target: ShadowRoot;
  children?: ReactNode;
}

export function StyleSheetManager({ target, children }: ManagerProps) {
  const value = useMemo(() => openSheet(target), [target]);
  return createElement(SheetContext.Provider, { value }, children);
}
