import { say, type Localized } from '../../platform/localized';
import { compose, type Fact, type Letter } from '../../platform/messages/compose';
import { asYuan } from '../../platform/money';
import { lookupUrl, siteUrl } from '../../platform/pages/addresses';
import type { Context } from '../context';
import { spacedOrderNo } from '../orders/order-no';
import { isPaid, lastPayDay } from '../orders/states';
import type { Order } from '../orders/tables';

/** To the holder, in the language that they bought in and the brand that they bought from. */
const letter = (context: Context, order: Order, words: Letter) =>
  compose(context, order.holder.email, order, {
    ...words,
    facts: [
      [say('订单编号', 'Order number'), spacedOrderNo(order.orderNo)],
      ...(words.facts ?? []),
    ],
  });

const download = (url: string) => ({ label: say('下载电子保单', 'Download the e-policy'), url });

const lookUp = (context: Context, order: Order) => ({
  label: say('查询保单', 'Find your policy'),
  url: lookupUrl(context, order, order.language),
});

function coverIn({ catalogue }: Context, order: Order): Letter['facts'] {
  const period: Fact = [say('保险期间', 'Period'), `${order.startDate} – ${order.endDate}`];
  if (!catalogue.has(order.productCode)) return [period];
  const { name, insurer } = catalogue.current(order.productCode);
  return [[say('产品', 'Product'), name], [say('保险公司', 'Insurer'), insurer.name], period];
}

export const policyLetter = (context: Context, order: Order, policyNo: string, link: string) =>
  letter(context, order, {
    subject: { zh: '您的电子保单', en: 'Your e-policy' },
    body: {
      zh: `保单 ${policyNo} 已签发，请在 30 天内通过以下链接下载。`,
      en: `Policy ${policyNo} has been issued. Download it from this link within 30 days.`,
    },
    facts: coverIn(context, order),
    action: download(link),
  });

function differenceIn(fen: number): Localized {
  if (fen > 0) return say(`已补缴保费 ${asYuan(fen)}。`, ` You paid ${asYuan(fen)} more.`);
  if (fen === 0) return say('', '');
  return say(
    `保费 ${asYuan(-fen)} 将原路退回。`,
    ` The ${asYuan(-fen)} that it saves goes back the way that it came.`,
  );
}

export const changeLetter = (
  context: Context,
  order: Order,
  policyNo: string,
  link: string,
  differenceFen: number,
) =>
  letter(context, order, {
    subject: { zh: '您的电子保单已更新', en: 'Your e-policy has changed' },
    body: {
      zh: `保单 ${policyNo} 已变更，旧的电子保单不再使用。${differenceIn(differenceFen).zh}请在 30 天内通过以下链接下载新的。`,
      en: `Policy ${policyNo} has been changed, so discard the old PDF.${differenceIn(differenceFen).en} Download the new one from this link within 30 days.`,
    },
    action: download(link),
  });

export const payLetter = (context: Context, order: Order, link: string) =>
  letter(context, order, {
    subject: { zh: '请支付保费', en: 'Your order is ready to pay' },
    body: {
      zh: `您的订单保费为 ${asYuan(order.totalFen)}，请最迟于 ${lastPayDay(order)}（北京时间）通过以下链接支付。`,
      en: `Your premium is ${asYuan(order.totalFen)}. Pay at this link by the end of ${lastPayDay(order)}, China time.`,
    },
    facts: coverIn(context, order),
    action: { label: say('去支付', 'Pay now'), url: link },
  });

export const declineLetter = (context: Context, order: Order) =>
  order.kind === 'endorsement'
    ? letter(context, order, {
        subject: { zh: '保单未能变更', en: 'Your policy was not changed' },
        body: {
          zh: '很抱歉，保险公司未同意您申请的变更，原保单继续有效。为此支付的保费将原路退回。',
          en: 'We are sorry: the insurer did not agree to your change, and the policy stands as it was. Anything paid for the change goes back the way that it came.',
        },
      })
    : letter(context, order, {
        subject: { zh: '未能承保', en: 'You are not insured' },
        body: {
          zh: `很抱歉，您 ${order.startDate} 起保的订单未能承保。保费 ${asYuan(order.totalFen)} 将原路退回。`,
          en: `We are sorry: your order for ${order.startDate} could not be insured. The ${asYuan(order.totalFen)} goes back the way that it came.`,
        },
      });

export const cancellationLetter = (
  context: Context,
  order: Order,
  policyNo: string,
  refundFen: number,
) =>
  letter(context, order, {
    subject: { zh: '已退保', en: 'Your policy is cancelled' },
    body: {
      zh: `保单 ${policyNo} 已退保，退还保费 ${asYuan(refundFen)}，通常在 3 个工作日内原路退回。如无法原路退回，我们会另行通知。`,
      en: `Policy ${policyNo} is cancelled. The refund of ${asYuan(refundFen)} usually goes back the way that it came within 3 working days. If it cannot, we will write again.`,
    },
  });

export const invoiceLetter = (context: Context, order: Order, to: string) =>
  compose(context, to, order, {
    subject: { zh: '您的发票', en: 'Your invoice' },
    body: {
      zh: '发票已开具。请在保单查询页面输入投保人的手机号和证件号码后下载。',
      en: 'Your invoice is ready. To download it, look up the policy with the policyholder’s mobile and ID number.',
    },
    action: lookUp(context, order),
  });

export const unwantedLetter = (context: Context, order: Order, fen: number) =>
  letter(context, order, {
    subject: { zh: '一笔付款已退回', en: 'A payment is refunded' },
    body: isPaid(order)
      ? {
          zh: `您的订单收到了重复付款，多付的 ${asYuan(fen)} 将原路退回。保单不受影响。`,
          en: `Your order was paid twice. The extra ${asYuan(fen)} goes back the way that it came, and your policy is not affected.`,
        }
      : {
          zh: `您支付的 ${asYuan(fen)} 在订单修改或关闭之后才到账，将原路退回。这笔付款没有买到保障，如仍需投保，请通过以下链接查询订单，核对后再支付。`,
          en: `Your payment of ${asYuan(fen)} arrived after the order was changed or closed, and goes back the way that it came. It bought no cover: to be insured, look up your order at this link and check it before paying.`,
        },
    action: isPaid(order) ? undefined : lookUp(context, order),
  });

export const transferLetter = (context: Context, order: Order, fen: number) =>
  letter(context, order, {
    subject: { zh: '退款需要您的银行账户', en: 'Your refund needs a bank account' },
    body: {
      zh: `您的退款 ${asYuan(fen)} 无法原路退回，将改为银行转账。请通过以下链接查询订单并填写收款账户，或致电下方的客服电话。`,
      en: `Your refund of ${asYuan(fen)} could not go back the way that it came, and will be a bank transfer. Look up your order at this link to give us the account, or call the number below.`,
    },
    action: lookUp(context, order),
  });

export const bulkLetter = (context: Context, order: Order, count: number) =>
  letter(context, order, {
    subject: { zh: '您的电子保单', en: 'Your e-policies' },
    body: {
      zh: `${count} 份保单已签发。请用投保人手机号登录后下载。`,
      en: `${count} policies have been issued. To download them, log in with the policyholder’s mobile.`,
    },
    action: {
      label: say('登录并下载', 'Log in to download'),
      url: siteUrl(context, 'batch-result', { policyId: order.id, lang: order.language }),
    },
  });

export const accountLetter = (
  context: Context,
  order: Order,
  policyNo: string | undefined,
  account: string,
) =>
  letter(context, order, {
    subject: { zh: '退款账户已变更', en: 'Your refund account has changed' },
    body: {
      zh: `${policyNo ? `保单 ${policyNo} ` : '您的订单'}的退款账户已改为 ${account}。如非您的意愿，请立即致电我们。`,
      en: `The refund account of ${policyNo ? `policy ${policyNo}` : 'your order'} is now ${account}. If you did not want this, call us at once.`,
    },
  });

export const lowBalanceLetter = (
  context: Context,
  email: string,
  leftFen: number,
  belowFen: number,
) =>
  compose(
    context,
    email,
    {},
    {
      subject: { zh: '账户余额不足', en: 'Your balance is low' },
      body: {
        zh: `您的预付账户还剩 ${asYuan(leftFen)}，已低于您设定的 ${asYuan(belowFen)}。余额不够支付的订单会被拒绝，请向我们转账充值。`,
        en: `Your prepaid account has ${asYuan(leftFen)} left, which is below the ${asYuan(belowFen)} that you set. An order that it cannot pay is refused, so top it up by bank transfer.`,
      },
      action: {
        label: say('查看余额', 'See the balance'),
        url: siteUrl(context, 'partner', { tab: 'balance' }),
      },
    },
  );
