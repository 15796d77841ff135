import {
  benefitsTable,
  both,
  coverFields,
  field,
  heading,
  paragraph,
  premiumField,
  startPage,
} from './blocks';
import { peopleTable } from './people-table';
import type { PolicyFacts } from './policy-facts';
import type { Sheet } from './sheet';

/** In a longer list, only those who have named beneficiaries are printed with them. */
const MOST_NAMED = 20;

const CONTACTS_HEIGHT = 100;

const TRIP_TERMS = {
  zh: '保额按每位被保险人计。未成年人及 70 周岁以上被保险人的身故、伤残保额以其本人的保险凭证为准。保险责任及责任免除以保险条款为准。',
  en: 'Sums apply to each person. For minors and people over 70, the death and disability sums are those on their own certificate. Cover and exclusions are as set out in the policy terms.',
};

const OTHER_TERMS = {
  zh: '保额按每位被保险人或每处地址计。保险责任及责任免除以保险条款为准。',
  en: 'Sums apply to each person, or to each of the premises. Cover and exclusions are as set out in the policy terms.',
};

function beneficiariesTable(sheet: Sheet, { insured }: PolicyFacts): void {
  const LEGAL = '法定继承人  Legal heirs';
  if (!insured.some(({ details }) => details.beneficiaries))
    return field(sheet, '身故受益人  Death beneficiaries', LEGAL);
  heading(sheet, { text: '身故受益人  Death beneficiaries' });
  for (const { name, details } of insured) {
    if (insured.length > MOST_NAMED && !details.beneficiaries) continue;
    const named = details.beneficiaries?.map(
      (one) => `${one.name}  ${one.idNumber}  ${one.percentage}%`,
    );
    field(sheet, name, named?.join('\n') ?? LEGAL);
  }
}

/** The holder's page: the whole contract at a glance. */
export function drawSchedule(sheet: Sheet, facts: PolicyFacts): void {
  const { order, product, broker } = facts;
  const isTrip = product.family === 'travel';
  startPage(sheet, facts, '电子保险单  Policy Schedule');
  field(
    sheet,
    '投保人  Policyholder',
    [order.holder.name, order.holder.englishName].filter(Boolean).join('  '),
  );
  coverFields(sheet, facts);
  const { departureCity, visaCity } = order.cover;
  const cities = [
    departureCity && `出发 From ${departureCity}`,
    visaCity && `送签 Visa from ${visaCity}`,
  ].filter(Boolean);
  if (cities.length > 0) field(sheet, '城市  Cities', cities.join('  ·  '));
  premiumField(sheet, order.totalFen, '  已付清  Paid in full');
  if (isTrip) peopleTable(sheet, product, facts.insured, { term: order });
  else if (facts.insured.length > 0)
    field(
      sheet,
      '人数  People',
      `${new Set(facts.insured.map(({ idNumber }) => idNumber)).size}  名单附后  listed below`,
    );
  if (facts.listedFrom) field(sheet, '名单起算日  List as from', facts.listedFrom);
  if (product.benefits.some(({ kind }) => kind === 'death')) beneficiariesTable(sheet, facts);
  benefitsTable(sheet, facts);
  paragraph(sheet, isTrip ? TRIP_TERMS : OTHER_TERMS);
  sheet.keepRoom(CONTACTS_HEIGHT);
  heading(sheet, { text: '联系方式  Contacts' });
  if (isTrip) field(sheet, '24 小时救援  24-hour assistance', product.insurer.assistancePhone);
  field(sheet, '理赔报案  Claims', product.insurer.claimsPhone);
  field(sheet, '保险经纪  Broker', `${both(broker.name, '\n')}\n许可证 Licence ${broker.licence}`);
  field(sheet, '客户服务  Customer service', `${broker.hotline}  ${both(broker.hours)}`);
  if (!isTrip) peopleTable(sheet, product, facts.insured, { term: order });
}
