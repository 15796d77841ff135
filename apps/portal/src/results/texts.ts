import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    notFound: '页面不存在',
    notFoundNext: '地址有误，或该产品已停售。请核对链接，或向发给您链接的人重新索取。',
    error: '链接无法使用',
    errorNext: '请向发给您链接的人重新索取，或致电页面下方的客服电话。',
    ieError: '请更换浏览器',
    ieErrorNext: '本页面不支持 Internet Explorer。请复制地址，用 Edge、Chrome 或 Safari 打开。',
    wxGuide: '请在浏览器中打开',
    wxGuideNext:
      '微信内不能使用支付宝或下载文件。请点击右上角的“…”，选择“在浏览器打开”，然后继续。',
    noOrder: '链接中没有订单',
    noOrderNext:
      '已支付的订单，其保单链接会通过短信和邮件发给投保人。也可以登录后在订单管理中查看。',
    failed: '投保未成功',
    failedNext: '已支付的保费会原路退回。可以修改后重新投保，或致电页面下方的客服电话。',
    correctFailed: '批改未成功',
    correctFailedNext: '原保单继续有效，为此支付的保费会原路退回。可以在保单管理中重新申请。',
    checking: '正在确认订单',
    waiting: '保单生成中',
    waitingNext:
      '本页会自动更新，请勿重复支付。也可以关闭本页：保单链接会通过短信和邮件发给投保人。',
    issued: '投保成功',
    issuedNext: '电子保单的链接已通过短信和邮件发给投保人。发票、加减人和退保可在保单管理中办理。',
    policyNo: '保单号',
    download: '下载电子保单',
    again: '再投一单',
    retry: '重新投保',
    orders: '查看订单',
    policy: '管理保单',
    products: '全部产品',
    carryOn: '继续',
  },
  {
    notFound: 'There is no such page',
    notFoundNext:
      'The address is wrong, or its product is no longer on sale. Check the link, or ask whoever sent it for a new one.',
    error: 'This link cannot be used',
    errorNext: 'Ask whoever sent it for a new one, or call the number at the foot of this page.',
    ieError: 'Use another browser',
    ieErrorNext:
      'This page does not work in Internet Explorer. Copy its address into Edge, Chrome or Safari.',
    wxGuide: 'Open this in your browser',
    wxGuideNext:
      'WeChat blocks Alipay and downloads. Tap “…” at the top right, choose “Open in Browser”, and carry on there.',
    noOrder: 'This link names no order',
    noOrderNext:
      'Once an order is paid, the link to its policy goes to the policyholder by SMS and mail. You can also log in and find it among the orders.',
    failed: 'You are not insured',
    failedNext:
      'Anything that was paid goes back the way that it came. Change the details and try again, or call the number at the foot of this page.',
    correctFailed: 'The policy was not changed',
    correctFailedNext:
      'It stands as it was, and anything paid for the change goes back the way that it came. You can apply again from the policy’s page.',
    checking: 'Checking your order',
    waiting: 'Your policy is on its way',
    waitingNext:
      'This page updates by itself, so do not pay again. You can also close it: the link to the policy goes to the policyholder by SMS and mail.',
    issued: 'You are insured',
    issuedNext:
      'The link to the e-policy has gone to the policyholder by SMS and mail. Invoices, changes and cancelling are on the policy’s page.',
    policyNo: 'Policy number',
    download: 'Download the e-policy',
    again: 'Start another order',
    retry: 'Try again',
    orders: 'See the orders',
    policy: 'Manage the policy',
    products: 'All products',
    carryOn: 'Carry on',
  },
);
