import { findChannelOrders } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { inLanguage, say } from '../../platform/localized';
import { siteUrl } from '../../platform/pages/addresses';
import { html, type Markup } from '../../platform/pages/page';
import { signFor } from '../../sellers/channels/admit-sale';
import type { Context } from '../context';
import {
  SANDBOX_BALANCE,
  SANDBOX_CHANNEL,
  SANDBOX_PASSWORD,
  SANDBOX_SELLER,
  SANDBOX_STAFF,
  SANDBOX_VOUCHER,
} from '../seed';

const PRODUCT = 'TRAVEL-VISA';

export interface Role {
  /** Also the name of its pictures. */
  id: string;
  name: string;
  about: string;
  /** What its picture shows. */
  shows: string;
  /** The first is the one to start with. */
  links: [first: Link, ...others: Link[]];
  more?: Markup;
}

/** `given` is what has to be typed there. */
export interface Link {
  text: string;
  url?: string;
  given?: string[];
}

export function rolesIn(context: Context, lang: Language): Role[] {
  const { publicUrl, examplesUrl } = context.settings;
  const { id, key, webhookSecret } = SANDBOX_CHANNEL;
  const t = (zh: string, en: string) => inLanguage(say(zh, en), lang);
  const site = (path: string, query = {}) => siteUrl(context, path, { ...query, lang });
  const login = (name: string) => ({ text: t('账号', 'Login'), given: [name, SANDBOX_PASSWORD] });
  const snippet = [
    `<script type="module" src="${publicUrl}/widgets/v1/baodan.js"></script>`,
    `<baodan-checkout channel="${id}" product="${PRODUCT}"></baodan-checkout>`,
  ].join('\n');

  return [
    {
      id: 'buyer',
      name: t('投保人', 'Buyer'),
      about: t(
        '选行程、看价格、付款，拿到电子保单。支付是模拟的，一点即付。',
        'Choose a trip, see the price, pay, and get the e-policy. Paying is simulated, and takes one click.',
      ),
      shows: t('旅行保险网站的首页', 'The travel site’s home page'),
      links: [
        { text: t('试买一份保单', 'Buy a test policy'), url: `${examplesUrl}/vasco.html` },
        { text: t('旅行保险网站', 'The travel site'), url: site('astp/home') },
        {
          text: t('合作方的员工入口', 'For a partner’s staff'),
          url: site('astp/vascoWorkers'),
          given: [SANDBOX_STAFF.staffNo],
        },
        { text: t('收到的短信和邮件', 'The SMS and mail that you get'), url: 'sandbox/outbox' },
        {
          text: t('余额支付', 'Pay from a balance'),
          given: [SANDBOX_BALANCE.account, SANDBOX_BALANCE.password],
        },
        {
          text: t('转账凭证及其付款人', 'A voucher, and its payer'),
          given: [SANDBOX_VOUCHER.number, SANDBOX_VOUCHER.payer],
        },
      ],
    },
    {
      id: 'developer',
      name: t('合作方的开发者', 'Partner’s developer'),
      about: t(
        '两行代码嵌入收银台，或在自己的购物车里通过接口出单。',
        'Embed the checkout with two lines, or sell from your own basket through the API.',
      ),
      shows: t('机票网站购物车里的保险', 'The offer in a flight shop’s basket'),
      links: [
        {
          text: t('可试用的接口参考', 'The API reference, with calls to try'),
          url: 'sandbox/reference',
        },
        {
          text: t('机票网站的购物车', 'Insurance in a flight shop’s basket'),
          url: `${examplesUrl}/flight-shop/${t('', '?en')}`,
        },
        {
          text: t('在经纪的页面填写和支付', 'Hosted mode, and policy lookup'),
          url: `${examplesUrl}/hosted.html`,
        },
        {
          text: t('渠道的密钥和月结单', 'Your channel’s keys and statements'),
          url: site('partner'),
          given: ['vasco', SANDBOX_PASSWORD],
        },
        {
          text: t('已发送的通知及其密钥', 'Webhooks sent, and their secret'),
          url: 'sandbox/webhooks',
          given: [webhookSecret],
        },
        { text: '/v1/openapi.json', url: 'v1/openapi.json' },
        { text: '/openapi.json', url: 'openapi.json' },
      ],
      more: html`<p>
          ${t('粘贴到本机的任何页面或 HTML 文件中：', 'Paste this into any page or HTML file on this machine:')}
        </p>
        <pre>${snippet}</pre>
        <p>${t('要记在某位销售名下，给元素加上：', 'To credit a seller, give the element:')}</p>
        <pre>
${`seller="${SANDBOX_SELLER}" sign="${signFor(context, SANDBOX_SELLER, PRODUCT)}"`}</pre>
        <p>${t('从您的服务器查询订单：', 'Ask about orders from your server:')}</p>
        <pre>
${`curl -X POST -H 'Authorization: Bearer ${key}' ${publicUrl}${findChannelOrders.paths[0]}`}</pre>`,
    },
    {
      id: 'seller',
      name: t('销售', 'Seller'),
      about: t(
        '为客户报价、投保和批改，查看自己的保单与佣金。',
        'Quote, insure and endorse for your customers, and follow your policies and commission.',
      ),
      shows: t('销售可售的产品', 'The products that a seller can sell'),
      links: [
        {
          text: t('销售平台', 'The sellers’ portal'),
          url: site('sd', { u: SANDBOX_SELLER, sign: signFor(context, SANDBOX_SELLER, '') }),
        },
        login(SANDBOX_SELLER),
        { text: t('保单', 'Policies'), url: site('policyManage') },
        { text: t('我的月结单', 'Your statements'), url: site('office/statements') },
      ],
    },
    {
      id: 'operator',
      name: t('运营', 'Operator'),
      about: t(
        '看业绩、处理待办、核对支付账单，月底与渠道和保险公司结算。',
        'Watch the business, clear the desk, check the providers’ bills, and settle the month.',
      ),
      shows: t('运营的概览页', 'The operator’s overview'),
      links: [
        { text: t('概览', 'The overview'), url: site('office/overview') },
        login('operator'),
        { text: t('月结单', 'Monthly statements'), url: site('office/statements') },
        { text: t('支付对账', 'Reconciliation'), url: site('office/reconciliation') },
        { text: t('模拟故障', 'Simulated trouble'), url: 'sandbox/switches' },
      ],
    },
    {
      id: 'designer',
      name: t('设计师', 'Designer'),
      about: t(
        '每个组件的每种状态，以及同一个收银台换上别的品牌。',
        'Every component in each of its states, and the same checkout in another brand.',
      ),
      shows: t('另一品牌下的收银台', 'The checkout in another brand'),
      links: [
        { text: t('Storybook 中的组件', 'Components in Storybook'), url: 'storybook/' },
        {
          text: t('另一品牌，预填行程', 'Another brand, with the trip filled in'),
          url: `${examplesUrl}/jdal.html`,
        },
        {
          text: t('用单个元素拼成的页面', 'A page composed of single elements'),
          url: `${examplesUrl}/composed.html`,
        },
      ],
    },
  ];
}
