import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    title: '全部产品',
    search: '搜索产品名称、代码或保险公司',
    none: '没有匹配的产品。',
    from: '起',
    share: '分享产品列表',
    shareLead: '打开链接的人可以购买列表中的任何产品，业绩记在您名下。',
    stopped: '链接中的产品已停售。',
    unknown: '链接中的产品不存在。',
    travel: '旅行保险',
    medical: '医疗保险',
    'group-accident': '团体意外与雇主责任',
    'group-property': '企业财产',
    'corporate-health': '企业健康险',
  },
  {
    title: 'Products',
    search: 'Search by name, code or insurer',
    none: 'No product matches.',
    from: 'and up',
    share: 'Share this list',
    shareLead: 'Whoever opens it can buy any of these, and the sale is yours.',
    stopped: 'The product in your link is no longer on sale.',
    unknown: 'The product in your link does not exist.',
    travel: 'Travel',
    medical: 'Medical',
    'group-accident': 'Group accident and employer’s liability',
    'group-property': 'Business property',
    'corporate-health': 'Corporate health',
  },
);
