import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    title: '您的保单',
    total: '总保费',
    breakdown: '总保费 · 明细',
    refresh: '重新试算',
    plan: '计划',
    period: '保险期间',
    noDates: '选择日期后显示保费',
    pricing: '保费试算中…',
    announce: '总保费 {{amount}} 元',
    insure: '立即投保',
    read: '阅读投保文件',
    next: '下一步',
    submit: '提交订单',
    promise: '起保前可全额退保。支付后约 2 分钟生成中英文电子保单。',
  },
  {
    title: 'Your policy',
    total: 'Total premium',
    breakdown: 'Total · details',
    refresh: 'Refresh',
    plan: 'Plan',
    period: 'Cover',
    noDates: 'Choose dates to see the price',
    pricing: 'Working out the price…',
    announce: 'Total premium {{amount}} yuan',
    insure: 'Insure now',
    read: 'Start reading',
    next: 'Continue',
    submit: 'Place order',
    promise:
      'Full refund before cover starts. Your e-policy, in Chinese and English, is ready about 2 minutes after payment.',
  },
);
