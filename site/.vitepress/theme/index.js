import { useData } from 'vitepress';
import Theme from 'vitepress/theme-without-fonts';
import { h } from 'vue';
import './style.css';

const OtherLanguage = {
  setup() {
    const { page } = useData();
    return () => {
      const { text, lang, link } = page.value.otherLanguage ?? {};
      return link && h('a', { class: 'other-language', href: link, lang }, text);
    };
  },
};

export default {
  extends: Theme,
  Layout: () => h(Theme.Layout, null, { 'nav-bar-content-after': () => h(OtherLanguage) }),
};
