import { defineConfig } from 'vitepress';
import { PAGES } from '../../scripts/manual/links.js';
import { CHINESE, CHINESE_SEARCH } from './chinese.js';
import { markdown } from './markdown.js';
import { addressOf, sidebarOf } from './sidebar.js';

/**
 * Chinese has no spaces, so it is indexed by each two characters in a row. Unlike a dictionary's
 * words, those are the same in a query as in any sentence. The browser gets this function as text.
 */
const tokenize = (text) =>
  (text.match(/\p{sc=Han}+|[\p{sc=Latin}\p{N}]+/gu) ?? []).flatMap((run) =>
    /^\p{sc=Han}{2}/u.test(run) ? [...run.matchAll(/(?=(..))/gu)].map((pair) => pair[1]) : run,
  );

/** The same guide in the other language, or else that language's home. */
function otherLanguageOf(page) {
  const isChinese = page.startsWith('zh/');
  const twin = isChinese
    ? page.replace('zh/', 'docs/guides/')
    : page.replace('guides/', 'docs/zh/');
  const home = isChinese ? 'docs/README.md' : 'docs/zh/README.md';
  return {
    ...(isChinese ? { text: 'English', lang: 'en' } : { text: '中文', lang: 'zh-CN' }),
    link: addressOf(PAGES.includes(twin) ? twin : home),
  };
}

export default defineConfig({
  srcDir: 'pages',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  metaChunk: true,
  markdown,
  // With no labels VitePress leaves out its own switch, which expects every page in both languages.
  locales: {
    root: {
      lang: 'en',
      title: 'Baodan manual',
      description: 'An insurance checkout that a broker hosts and any partner page can embed.',
      themeConfig: {
        sidebar: sidebarOf('docs/README.md'),
        notFound: { quote: 'Check the address, or try the search.' },
      },
    },
    zh: {
      lang: 'zh-CN',
      title: 'Baodan 使用手册',
      description: '由保险经纪公司部署、可嵌入任何合作方页面的投保系统。',
      themeConfig: { sidebar: sidebarOf('docs/zh/README.md'), ...CHINESE },
    },
  },
  transformPageData: ({ relativePath }) => ({ otherLanguage: otherLanguageOf(relativePath) }),
  themeConfig: {
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        locales: { zh: { translations: CHINESE_SEARCH } },
        miniSearch: { options: { tokenize }, searchOptions: { combineWith: 'AND', fuzzy: false } },
      },
    },
  },
});
