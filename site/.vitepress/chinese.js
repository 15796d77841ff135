// The default theme's own words.

export const CHINESE = {
  outline: { label: '本页内容' },
  docFooter: { prev: '上一篇', next: '下一篇' },
  sidebarMenuLabel: '目录',
  returnToTopLabel: '回到顶部',
  skipToContentLabel: '跳到正文',
  darkModeSwitchLabel: '深色模式',
  darkModeSwitchTitle: '切换到深色模式',
  lightModeSwitchTitle: '切换到浅色模式',
  notFound: {
    title: '没有这一页',
    quote: '请核对网址，或用搜索查找。',
    linkText: '回到首页',
    linkLabel: '回到首页',
  },
};

export const CHINESE_SEARCH = {
  button: { buttonText: '搜索', buttonAriaLabel: '搜索' },
  modal: {
    displayDetails: '显示摘要',
    resetButtonTitle: '清空',
    backButtonTitle: '关闭搜索',
    noResultsText: '配置项和接口请切换到 English 再搜。中文指南里没有找到',
    footer: { selectText: '打开', navigateText: '切换', closeText: '关闭' },
  },
};
