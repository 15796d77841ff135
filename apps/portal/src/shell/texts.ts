import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    portal: '保单 · 销售平台',
    menu: '管理',
    collapse: '收起菜单',
    sd: '产品',
    priceManage: '询价管理',
    order: '订单管理',
    policyManage: '保单管理',
    correctManage: '批单管理',
    premium: '企业健康险',
    'bbc-create': '批量投保',
    balance: '账户余额',
    operator: '运营',
    tools: '地址工具',
  },
  {
    portal: 'Baodan portal',
    menu: 'Manage',
    collapse: 'Hide the menu',
    sd: 'Products',
    priceManage: 'Quotations',
    order: 'Orders',
    policyManage: 'Policies',
    correctManage: 'Endorsements',
    premium: 'Corporate health',
    'bbc-create': 'Bulk order',
    balance: 'Balance',
    operator: 'Operations',
    tools: 'Address tools',
  },
);
