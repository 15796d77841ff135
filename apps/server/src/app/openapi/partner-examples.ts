import type { ChannelOrder, PricedOffer, WebhookEvent } from '@baodan/api-client';
import {
  PARTNER_CALLS as calls,
  type PartnerCall,
  type PartnerOrder,
} from '@baodan/api-client/internal/partner';
import { addDays, type IsoDate } from '@baodan/validators';
import { SANDBOX_SELLER } from '../../sandbox/seed';
import type { Fields } from './parts';
import { CONTACT, PASSPORT, SAMPLE, TRAVELLER, tripFrom } from './sample-trip';

const example = <Input, Reply>(
  call: PartnerCall<Input, Reply>,
  input: NoInfer<Input>,
  reply: NoInfer<Reply>,
): [PartnerCall, { input: Fields; reply: unknown }] => [call, { input: input as Fields, reply }];

const DAYS_AHEAD = 30;

const { product, plan, destinations, totalPremium, reference, policyNo } = SAMPLE;
const { offerId, orderId: id, documentIds } = SAMPLE;
const [name, insurerName, planName] = [
  '境外旅行保险',
  '远川财产保险股份有限公司（虚构）',
  '翡翠计划',
];

export function partnerExamples(today: IsoDate, publicUrl: string) {
  const trip = { product, ...tripFrom(today, DAYS_AHEAD) };
  const offer: PricedOffer = {
    ...{ id: offerId, expiresAt: `${today}T02:30:00.000Z`, ...trip },
    ...{ productName: name, insurerName, brokerName: '示例保险经纪' },
    plans: [
      {
        ...{ code: plan, name: planName, totalPremium, recommended: true, meetsSchengen: true },
        benefits: [{ code: 'medical', name: '医疗费用', sumInsured: 500_000, headline: true }],
      },
    ],
    documents: documentIds.map((id) => ({ id, name: '保险条款', url: publicUrl, mandatory: true })),
    ...{ mustRead: false, consents: ['idData'], payments: ['account', 'link'] },
    applyUrl: publicUrl,
  };
  const order: PartnerOrder = {
    ...{ id, status: 'issued', reference, ...trip, plan, totalPremium },
    policies: [{ policyNo }],
    createdAt: `${today}T02:00:00.000Z`,
  };
  const [month, commission] = [today.slice(0, 7), totalPremium / 10];
  const totals = {
    month,
    state: 'open',
    premium: totalPremium,
    refunds: 0,
    commission,
    owed: commission,
  } as const;
  // eslint-disable-next-line no-restricted-syntax -- It is shown, and nothing goes by it.
  const listed = { code: product, name, family: 'travel', insurerName, payments: offer.payments };
  return new Map([
    example(
      calls.listProducts,
      {},
      {
        products: [
          {
            ...listed,
            plans: [{ code: plan, name: planName }],
            options: [],
            asks: ['pinyin', 'passportNumber', 'relationship'],
          },
        ],
      },
    ),
    example(
      calls.listOccupations,
      { code: 'GROUP-ACCIDENT' },
      { occupations: [{ code: '010101', name: '内勤', occupationClass: 1 }] },
    ),
    example(
      calls.createOffer,
      { ...trip, destinations, insured: [{ birthDate: TRAVELLER.birthDate }] },
      offer,
    ),
    example(
      calls.createOrder,
      {
        ...{ offerId, plan, agreedDocumentIds: documentIds, consents: offer.consents, reference },
        holder: { ...TRAVELLER, ...CONTACT },
        insured: [{ ...TRAVELLER, ...PASSPORT }],
        payment: 'account',
      },
      order,
    ),
    example(calls.getOrder, { id }, order),
    example(calls.listOrders, { reference }, { orders: [order], next: null }),
    example(
      calls.changeOrder,
      { id, endDate: addDays(trip.endDate, 7), preview: true },
      { difference: 80 },
    ),
    example(calls.cancelOrder, { id, preview: true }, { refund: totalPremium }),
    example(calls.getBalance, {}, { available: 99_790 }),
    example(calls.listStatements, {}, { statements: [totals] }),
    example(
      calls.getStatement,
      { month },
      {
        ...totals,
        lines: [
          {
            ...{
              orderId: id,
              reference,
              orderNo: '65623059',
              kind: 'sale',
              at: order.createdAt,
              policyNo,
              staffNo: null,
            },
            ...{ product, productName: name, premium: totalPremium, percent: 10, commission },
          },
        ],
      },
    ),
  ]);
}

export function webhookExamples(today: IsoDate): WebhookEvent[] {
  const timestamp = `${today}T02:00:00.000Z`;
  const data: ChannelOrder = {
    ...{ policyId: id, status: 'issued', channelId: SAMPLE.channelId, sellerId: SANDBOX_SELLER },
    ...{ reference, utm: {}, productCode: product, planCode: plan, ...tripFrom(today, DAYS_AHEAD) },
    ...{ totalPremium, policyNo, createdAt: timestamp },
  };
  const cancelled = { ...data, status: 'cancelled' } as const;
  const refund = {
    id: 'r1',
    amount: totalPremium,
    toAccount: true,
    reason: 'cancelled',
    changeId: null,
  } as const;
  return [
    { type: 'policy.issued', timestamp, data },
    { type: 'policy.changed', timestamp, data },
    { type: 'policy.cancelled', timestamp, data: cancelled },
    {
      type: 'order.declined',
      timestamp,
      data: { ...data, status: 'declined', policyNo: null, changeId: null },
    },
    { type: 'refund.completed', timestamp, data: { ...cancelled, refund } },
  ];
}
