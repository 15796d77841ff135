import {
  checkSchengenCover,
  fullYears,
  SCHENGEN_STATES,
  sumInsuredAtAge,
} from '@baodan/validators';
import type { OrderInsured } from '../../orders/tables';
import { amount, benefitsTable, field, heading, paragraph, startPage, coverFields } from './blocks';
import type { PolicyFacts } from './policy-facts';
import type { Sheet } from './sheet';

const MOST_DESTINATIONS = 8;

const WORLDWIDE = {
  zh: '中国大陆以外的全球各地，条款列明的除外国家和地区不在其内。',
  en: 'Worldwide outside mainland China, except the countries and regions excluded in the terms.',
};

const SCHENGEN = {
  zh: '本保险在全部申根国家及整个保险期间内有效。',
  en: 'This insurance is valid in all Schengen states for the entire period of insurance.',
};

const MEDICAL = {
  zh: '保障包括紧急医疗、急诊住院治疗、医疗运送与送返，以及身故后的遗体送返。',
  en: 'It covers urgent medical attention, emergency hospital treatment, repatriation for medical reasons and repatriation in the event of death.',
};

function visaStatement(sheet: Sheet, { plan, product }: PolicyFacts): void {
  const { medicalCoverEuros = 0 } = plan;
  const euros = amount(medicalCoverEuros);
  const meetsSchengen =
    !checkSchengenCover(SCHENGEN_STATES, medicalCoverEuros) &&
    !SCHENGEN_STATES.some((state) => product.limits.excludedDestinations?.includes(state));
  const statements = meetsSchengen ? [SCHENGEN, MEDICAL] : [MEDICAL];
  heading(sheet, { text: '签证所需保障  Cover for visa purposes' });
  field(sheet, '医疗保额  Medical cover', {
    text: `EUR ${euros}  欧元`,
    weight: 'bold',
    size: 11,
  });
  field(sheet, '保障区域  Territory', `${WORLDWIDE.zh}\n${WORLDWIDE.en}`);
  field(sheet, '24 小时救援  24-hour assistance', {
    text: product.insurer.assistancePhone,
    weight: 'bold',
  });
  paragraph(sheet, {
    zh: statements.map(({ zh }) => zh).join(''),
    en: statements.map(({ en }) => en).join(' '),
  });
}

/** One traveller's page, which a visa centre can read without the others. */
export function drawCertificate(sheet: Sheet, facts: PolicyFacts, person: OrderInsured): void {
  const { pinyin = '', passportNumber } = person.details;
  const strong = (text: string) => ({ text, weight: 'bold', size: 11 }) as const;
  startPage(sheet, facts, '旅行医疗保险凭证  Travel Medical Insurance Certificate');

  heading(sheet, { text: '被保险人  Insured person' });
  field(sheet, '护照姓名  Name as in passport', strong(pinyin));
  if (person.name.toUpperCase() !== pinyin) field(sheet, '姓名  Name', person.name);
  if (passportNumber) field(sheet, '护照号码  Passport no.', strong(passportNumber));
  else field(sheet, '证件号码  ID no.', strong(person.idNumber));
  field(sheet, '出生日期  Date of birth', person.birthDate);
  field(sheet, '性别  Sex', person.gender === 'M' ? '男  Male' : '女  Female');
  coverFields(sheet, facts, MOST_DESTINATIONS);

  visaStatement(sheet, facts);
  const age = fullYears(person.birthDate, facts.order.startDate);
  benefitsTable(sheet, facts, (sum, { kind }) =>
    kind === 'death' || kind === 'disability' ? sumInsuredAtAge(sum, kind, age) : sum,
  );
}
