import { posix } from 'node:path';
import { slugOf } from '../../scripts/manual/links.js';
import { addressOf } from './sidebar.js';

function linkWithinSite(md) {
  const render = md.renderer.rules.link_open;
  md.renderer.rules.link_open = (tokens, at, options, env, self) => {
    const [, target, anchor] = /^([^#]*)(.*)/.exec(tokens[at].attrGet('href'));
    if (target && !target.includes(':')) {
      const address = addressOf(posix.join('docs', posix.dirname(env.relativePath), target));
      tokens[at].attrSet('href', address + anchor);
      // These are not the router's pages.
      if (address.startsWith('/source/')) tokens[at].attrSet('target', '_self');
    }
    return render(tokens, at, options, env, self);
  };
}

/** Vue would run what is between two braces. Of HTML, a page may have only comments and line breaks. */
function keepTextAsText(md) {
  for (const kind of ['text', 'code_inline']) {
    const render = md.renderer.rules[kind];
    md.renderer.rules[kind] = (...given) => render(...given).replaceAll('{', '&#123;');
  }
  const { text } = md.renderer.rules;
  md.renderer.rules.text = (...given) =>
    text(...given)
      .replaceAll('&lt;br&gt;', '<br>')
      .replace(/&lt;!--.*?--&gt;/g, '');
}

/** Reads a page as a git host does. */
export const markdown = {
  html: false,
  attrs: { disable: true },
  anchor: { slugify: slugOf },
  config: (md) => md.use(linkWithinSite).use(keepTextAsText),
};
