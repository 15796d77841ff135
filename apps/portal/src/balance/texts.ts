import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    title: '账户余额',
    available: '可用余额',
    topUp: '充值请向经纪公司转账，到账后由其入账。',
    statement: '账户明细',
    when: '时间（北京）',
    cause: '事项',
    policy: '保单',
    amount: '金额',
    payment: '支付保费',
    refund: '退回保费',
    transfer: '充值',
  },
  {
    title: 'Balance',
    available: 'Available',
    topUp: 'To top it up, send the broker a bank transfer, which they then enter.',
    statement: 'Statement',
    when: 'When (Beijing)',
    cause: 'For',
    policy: 'Policy',
    amount: 'Amount',
    payment: 'Premium paid',
    refund: 'Premium refunded',
    transfer: 'Top-up',
  },
);
