import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import * as real from 'styled-components';
import { expect, test, vi } from 'vitest';
import * as lean from './lean-styled';

const SOURCES = import.meta.glob(
  ['../../../ui/src/**/*.{ts,tsx}', '!**/*.{test,stories}.*', '!**/{shell,stories,testing}/**'],
  { eager: true, query: '?raw', import: 'default' },
);
const STYLED = Object.keys(SOURCES).filter((file) => SOURCES[file].includes("'styled-components'"));

/** Every styled component of the elements, exported or not, as a library makes it. */
async function madeBy(library) {
  const made = [];
  const noting = (tag) =>
    Object.assign((...template) => made[made.push(tag(...template)) - 1], {
      attrs: (attrs) => noting(tag.attrs(attrs)),
    });
  const styled = new Proxy((target) => noting(library.styled(target)), {
    get: (_, name) => noting(library.styled[name]),
  });
  vi.resetModules();
  vi.doMock('../../../ui/node_modules/styled-components', () => ({ ...library, styled }));
  for (const file of STYLED) await import(/* @vite-ignore */ file);
  return made;
}

function drawnByReal(element) {
  const sheet = new real.ServerStyleSheet();
  const html = renderToStaticMarkup(sheet.collectStyles(element));
  const rules = String(sheet.instance).split('/*!sc*/\n');
  return { html, rules: rules.filter((rule) => rule && !rule.startsWith('data-styled')) };
}

function drawnByLean(element) {
  const rules = [];
  vi.stubGlobal(
    'CSSStyleSheet',
    class {
      insertRule = (rule, at) => rules.splice(at, 0, rule);
    },
  );
  const target = { adoptedStyleSheets: [] };
  const html = renderToStaticMarkup(createElement(lean.StyleSheetManager, { target }, element));
  vi.unstubAllGlobals();
  return { html, rules };
}

/** With the names that a library invents replaced by what they stand for. */
function comparable({ html, rules }, made) {
  const ids = made.map(String);
  const classes = [...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, all]) => all.split(' '));
  const own = [...new Set(classes.map((name) => `.${name}`))].filter((one) => !ids.includes(one));
  const meaning = (name) =>
    ids.includes(name) ? `.id${ids.indexOf(name)}` : own.includes(name) ? '.own' : name;
  // Where an animation is defined makes no difference.
  const [frames, animation] = /^@keyframes (\w+).*/m.exec(rules.join('\n')) ?? [];
  return {
    html: html.replace(/ class="[^"]*"/g, ''),
    classes: classes.map((name) => meaning(`.${name}`)).sort(),
    rules: [...new Set([frames, ...rules])]
      .filter(Boolean)
      .map((rule) => rule.replace(/\.[a-z][\w-]*/gi, meaning).replaceAll(animation, 'animation')),
  };
}

const NEEDED = { $tone: 'warn', $look: 'primary', look: 'link', pairs: [['a', 'b']] };

test('every component has the same markup and rules as with styled-components', async () => {
  const [ofReal, ofLean] = [await madeBy(real), await madeBy(lean)];
  expect(ofReal.length).toBeGreaterThan(100);
  for (const props of [NEEDED, { ...NEEDED, $gap: 0, $large: true, className: 'given' }]) {
    const all = (made, draw) =>
      made.map((Styled) => comparable(draw(createElement(Styled, props)), made));
    expect(all(ofLean, drawnByLean)).toEqual(all(ofReal, drawnByReal));
  }
});
