import { toYuan } from '../../pricing/money';
import {
  amount,
  benefitsTable,
  both,
  field,
  heading,
  paragraph,
  startPage,
  tripFields,
} from './blocks';
import type { PolicyFacts } from './policy-facts';
import type { Sheet } from './sheet';

const TERMS = {
  zh: '保额按每位被保险人计。未成年人及 70 周岁以上被保险人的身故、伤残保额以其本人的保险凭证为准。保险责任及责任免除以保险条款为准。',
  en: 'Sums apply to each person. For minors and people over 70, the death and disability sums are those on their own certificate. Cover and exclusions are as set out in the policy terms.',
};

function insuredTable(sheet: Sheet, { insured }: PolicyFacts): void {
  const columns = (name: string, number: string, born: string, premium: string) => [
    { text: name },
    { text: number, share: 0.24 },
    { text: born, share: 0.16 },
    { text: premium, share: 0.18, align: 'right' as const },
  ];
  const head = columns('被保险人  Insured', '证件号码  ID no.', '出生  Born', '保费  Premium');
  for (const { position, name, details, idNumber, birthDate, premiumFen } of insured) {
    if (position === 0 || sheet.keepRoom(50)) heading(sheet, ...head);
    const names = name.toUpperCase() === details.pinyin ? name : `${name}  ${details.pinyin}`;
    sheet.row(columns(names, idNumber, birthDate, amount(toYuan(premiumFen), 2)), { rule: true });
  }
}

function beneficiariesTable(sheet: Sheet, { insured }: PolicyFacts): void {
  const LEGAL = '法定继承人  Legal heirs';
  if (!insured.some(({ details }) => details.beneficiaries))
    return field(sheet, '身故受益人  Death beneficiaries', LEGAL);
  heading(sheet, { text: '身故受益人  Death beneficiaries' });
  for (const { name, details } of insured) {
    const named = details.beneficiaries?.map(
      (one) => `${one.name}  ${one.idNumber}  ${one.percentage}%`,
    );
    field(sheet, name, named?.join('\n') ?? LEGAL);
  }
}

/** The holder's page: the whole contract at a glance. */
export function drawSchedule(sheet: Sheet, facts: PolicyFacts): void {
  const { order, product, broker } = facts;
  startPage(sheet, facts, '电子保险单  Policy Schedule');
  field(
    sheet,
    '投保人  Policyholder',
    [order.holder.name, order.holder.englishName].filter(Boolean).join('  '),
  );
  tripFields(sheet, facts);
  const { departureCity, visaCity } = order.cover;
  if (departureCity) field(sheet, '出发城市  Departs from', departureCity);
  if (visaCity) field(sheet, '送签城市  Visa applied for in', visaCity);
  field(
    sheet,
    '总保费  Total premium',
    `CNY ${amount(toYuan(order.totalFen), 2)}  已付清  Paid in full`,
  );
  insuredTable(sheet, facts);
  beneficiariesTable(sheet, facts);
  benefitsTable(sheet, facts);
  paragraph(sheet, TERMS);
  heading(sheet, { text: '联系方式  Contacts' });
  field(sheet, '24 小时救援  24-hour assistance', product.insurer.assistancePhone);
  field(sheet, '理赔报案  Claims', product.insurer.claimsPhone);
  field(sheet, '保险经纪  Broker', `${both(broker.name, '\n')}\n许可证 Licence ${broker.licence}`);
  field(sheet, '客户服务  Customer service', `${broker.hotline}  ${both(broker.hours)}`);
}
