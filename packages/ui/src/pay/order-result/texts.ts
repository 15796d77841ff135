import { defineTexts } from '../../base/language/define-texts';

export const useText = defineTexts(
  {
    paid: '支付成功！',
    issuing: '正在生成电子保单，通常不超过 2 分钟。本页会自动更新，请勿重复支付。',
    issued: '投保成功',
    ready: '中英文电子保单已生成，每位被保险人一页，可打印后用于签证申请。',
    policyNo: '保单号',
    orderNo: '订单编号',
    download: '下载电子保单',
    refunded: '投保未成功',
    change: '修改后重新投保',
    again: '再买一份',
    sent: '电子保单的链接已通过邮件发给投保人，内地手机号另有短信。',
  },
  {
    paid: 'Payment received',
    issuing:
      'Your e-policy is being issued, usually within 2 minutes. This page updates by itself. Do not pay again.',
    issued: 'You are insured',
    ready:
      'Your e-policy is in Chinese and English, with a page for each traveller to print for the visa application.',
    policyNo: 'Policy number',
    orderNo: 'Order number',
    download: 'Download the e-policy',
    refunded: 'You are not insured',
    change: 'Change the details and try again',
    again: 'Buy another policy',
    sent: 'The link to the e-policy has been sent to the policyholder by mail, and by SMS to a mainland mobile.',
  },
  'orderResult',
);
