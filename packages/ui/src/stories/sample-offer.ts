import type { InsuranceRules, Material, PayMethod, Plan, Product } from '@baodan/api-client';
import type { Holder } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { newInsured, type InsuredRow } from '../order/draft';
import type { Offer } from '../order/offer';

// Made-up data for stories.

const FEATURES = [
  ['medical', '医疗费用', 'Medical expenses'],
  ['death', '意外身故', 'Accidental death'],
  ['delay', '旅程延误', 'Travel delay'],
  ['baggage', '行李与证件遗失', 'Lost baggage'],
] as const;

export function sampleOffer(language: Language): Offer {
  const say = (zh: string, en: string) => (language === 'en-us' ? en : zh);
  const plan = (planCode: string, planName: string, premium: number, sums: number[]): Plan => ({
    planCode,
    planName,
    premium,
    medicalCoverEuros: (sums[0] ?? 0) / 10,
    recommended: planCode === 'emerald',
    benefits: FEATURES.map(([code, zh, en], at) => ({
      code,
      name: say(zh, en),
      sumInsured: sums[at] ?? 0,
      headline: at < 3,
    })),
  });
  const clause = say(
    '<p>这是一段示例条款。保障自开始日期 0 时起，至结束日期 24 时止。</p>',
    '<p>This is a sample clause. Cover runs from 00:00 on the start date to 24:00 on the end date.</p>',
  );
  const document = (materialId: string, materialName: string, clauses: number): Material => ({
    materialId,
    materialName,
    materialForm: 2,
    materialContent: clause.repeat(clauses),
    whetherMandatoryRead: true,
  });
  const product: Product = {
    productCode: 'SAMPLE',
    productName: say('境外旅行保险', 'Overseas Travel Insurance'),
    family: 'travel',
    underCompany: say('示例保险公司', 'Sample Insurer'),
    brokerName: say('示例保险经纪', 'Sample Broker'),
    serviceHotline: '400-000-0100',
    sandbox: true,
  };
  const rules: InsuranceRules = {
    family: 'travel',
    asks: ['pinyin', 'passportNumber', 'relationship'],
    today: '2027-01-10',
    ageRule: { minDays: 60, maxYears: 80 },
    ageBands: [
      { code: 'child', name: say('儿童', 'Child'), minYears: 0, maxYears: 17 },
      { code: 'adult', name: say('成人', 'Adult'), minYears: 18, maxYears: 80 },
    ],
    idTypes: ['1', '2', '99'],
    maxInsured: 20,
    maxTripDays: 183,
    maxLeadDays: 365,
    excludedDestinations: ['KP'],
    mandatoryMaterialIds: ['terms', 'notice'],
  };
  const payMethods: PayMethod[] = [
    { payMethod: '3', kind: 'qr', name: say('微信支付', 'WeChat Pay') },
  ];
  return {
    language,
    product,
    rules,
    payMethods,
    reading: { corporationName: product.brokerName, underCompanyName: product.underCompany },
    plans: [
      plan('pearl', say('珍珠计划', 'Pearl'), 135, [300_000, 200_000]),
      plan('emerald', say('翡翠计划', 'Emerald'), 210, [500_000, 500_000, 900, 5_000]),
      plan('platinum', say('白金计划', 'Platinum'), 345, [1_000_000, 1_000_000, 1_800, 10_000]),
    ],
    documents: [
      document('terms', say('保险条款', 'Policy terms'), 60),
      document('notice', say('投保须知', 'Application notice'), 2),
    ],
  };
}

export const OFFER = sampleOffer('zh-cn');

const LIN = {
  name: '林晓棠',
  idType: '1',
  idNumber: '310104199003074828',
  birthDate: '1990-03-07',
  gender: 'F',
};

export const HOLDER: Holder = { ...LIN, mobile: '13800000000', email: 'lin@example.com' };

export const INSURED: InsuredRow[] = [
  newInsured({ ...LIN, pinyin: 'LIN XIAOTANG', passportNumber: 'EJ4820011', relationship: '1' }),
  newInsured({
    name: '沈小满',
    idType: '2',
    idNumber: 'EK1002003',
    birthDate: '2019-05-21',
    gender: 'F',
    pinyin: 'SHEN XIAOMAN',
    relationship: '3',
  }),
];
