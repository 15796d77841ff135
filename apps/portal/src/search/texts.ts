import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    title: '搜索',
    everything: '全站搜索',
    placeholder: '搜索姓名、手机号、证件号、保单号或合作方单号',
    nothing: '没有找到“{{search}}”。',
    seeAll: '在列表中查看全部',
    orders: '订单',
    policies: '保单',
    endorsements: '批单',
    quotations: '询价单',
  },
  {
    title: 'Search',
    everything: 'Search everything',
    placeholder: 'Name, mobile, ID, policy or reference',
    nothing: 'Nothing was found for “{{search}}”.',
    seeAll: 'See all in the list',
    orders: 'Orders',
    policies: 'Policies',
    endorsements: 'Endorsements',
    quotations: 'Quotations',
  },
);
