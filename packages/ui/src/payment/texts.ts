import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    title: '支付方式',
    scanToPay: '扫码支付',
    noMethod: '您还没有选择支付方式！',
    pay: '支付 ¥{{amount}}',
    code: '{{name}}二维码',
    scan: '请扫描二维码完成支付，本页会自动更新。',
    waiting: '等待支付…',
    havePaid: '我已支付',
    confirming: '如果您已支付，请稍等，保单/批单生成中！',
    expired: '二维码已过期。',
    renew: '重新获取二维码',
    sandbox: '测试环境，不会真实扣款。',
    cashier: '打开模拟收银台',
  },
  {
    title: 'Payment method',
    scanToPay: 'Scan a code',
    noMethod: 'Choose a payment method',
    pay: 'Pay ¥{{amount}}',
    code: 'QR code for {{name}}',
    scan: 'Scan the code to pay. This page updates by itself.',
    waiting: 'Waiting for payment…',
    havePaid: 'I have paid',
    confirming: 'If you have paid, wait a moment: your policy is on its way.',
    expired: 'This code has expired.',
    renew: 'Get a new code',
    sandbox: 'This is a sandbox, and no money moves.',
    cashier: 'Open the simulated cashier',
  },
);
