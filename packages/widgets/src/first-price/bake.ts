// Runs when the widgets are built, and is in no bundle. See build/baking.js.
import TEXTS from '@baodan/ui/texts.json';
import type { Language } from '@baodan/validators/messages';
import { transformSync } from 'esbuild';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { COMMENT, compile, middleware, serialize, stringify, type Element } from 'stylis';

/** All that a styled component puts in the page: `tag|classes|parts`. */
export type Look = string;

export type Words<Key extends string> = [language: Language, texts: Record<Key, string>];

/** Selectors and properties for what a placeholder never shows or does. */
const NEEDLESS =
  /:hover|:disabled :is|data-step|invalid|role='alert'|td a|^p>|^\.\w+ ?>button b|\)>button|^cursor|^text-decoration|^scroll-margin|^--_bd-(?:backdrop|brandHover|dangerSoft)|^data-styled/;

function dropNeedless(element: Element): void {
  if (NEEDLESS.test(element.value)) element.type = COMMENT;
}

/** The oldest in docs/browsers.md. */
const BROWSERS = ['chrome100', 'safari15.4', 'firefox115'];

const minify = (css: string) =>
  transformSync(css, { loader: 'css', minify: true, target: BROWSERS }).code.trim();

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Draws components, and gives their rules and what each becomes. Class names are cut to a letter, after `prefix`. */
export function bakeLooks<Name extends string>(
  prefix: string,
  components: Record<Name, ReactElement>,
): [css: string, looks: Record<Name, Look>] {
  const sheet = new ServerStyleSheet();
  const drawn = Object.entries<ReactElement>(components).map(([name, component]) => {
    const [start = '', tag = ''] =
      /^<(\w+)[^>]*/.exec(renderToStaticMarkup(sheet.collectStyles(component))) ?? [];
    const [classes = '', parts] = ['class', 'part'].map(
      (attribute) => new RegExp(` ${attribute}="(.*?)"`).exec(start)?.[1],
    );
    return { name, tag, parts, classes: classes.split(' ') };
  });
  const rules = compile(sheet.getStyleTags().replace(/<\/?style.*?>/g, ''));
  const css = minify(serialize(rules, middleware([dropNeedless, stringify])));
  const all = new Set(drawn.flatMap(({ classes }) => classes));
  const used = [...all].filter((name) => css.includes(`.${name}`));
  const short = (name: string) => prefix + LETTERS.charAt(used.indexOf(name));
  if (used.length > LETTERS.length) throw new Error('There are more classes than letters.');
  const looks = drawn.map(({ name, tag, parts, classes }) => {
    const names = classes.filter((one) => used.includes(one)).map(short);
    return [name, [tag, names.join(' '), parts ?? []].flat().join('|')];
  });
  return [
    css.replace(/\.([\w-]+)/g, (found, name: string) =>
      all.has(name) ? `.${short(name)}` : found,
    ),
    Object.fromEntries(looks) as Record<Name, Look>,
  ];
}

const wordsIn = <Key extends keyof typeof TEXTS>(language: Language, keys: Key[]): Words<Key> => [
  language,
  Object.fromEntries(
    keys.map((key) => [key, TEXTS[key][language]]).filter(([, text]) => text),
  ) as Record<Key, string>,
];

/** The components' own words, in Chinese and in English. */
export const bakeWords = <Key extends keyof typeof TEXTS>(...keys: Key[]) =>
  [wordsIn('zh-cn', keys), wordsIn('en-us', keys)] as const;
