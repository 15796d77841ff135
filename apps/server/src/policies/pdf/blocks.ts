import { periodDays, startOfChinaDate } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { chinaTime } from '../../china-time';
import type { Localized } from '../../localized';
import type { ProductFile } from '../../products/product-schema';
import type { PolicyFacts } from './policy-facts';
import { COLOR, type Cell, type Sheet } from './sheet';
import { fullName, PLACES } from '../../addresses/places';
import { toYuan } from '../../pricing/money';
import { sumsUnder } from '../../pricing/rates';

type Covered = Pick<PolicyFacts, 'order' | 'product' | 'plan'>;

const SAMPLE_NOTICE =
  '样本：测试环境生成，不是有效保单。  SAMPLE: made in a sandbox, not valid insurance.';

export const both = ({ zh, en }: Localized, between = '  ') => `${zh}${between}${en}`;

// Making a format takes far longer than using it, and a list has an amount on every row.
const FORMATS = {
  0: new Intl.NumberFormat('en-US'),
  2: new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 }),
};

export const amount = (value: number, decimals: 0 | 2 = 0) => FORMATS[decimals].format(value);

export function letterhead(
  sheet: Sheet,
  { insurer }: ProductFile,
  title: string,
  sample: boolean,
): void {
  sheet.newPage();
  sheet.row([{ text: both(insurer.name, '\n'), size: 10, weight: 'bold', color: '#ffffff' }], {
    fill: COLOR.brand,
  });
  sheet.gap(6);
  sheet.row([{ text: title, size: 15, weight: 'bold' }]);
  if (sample) sheet.row([{ text: SAMPLE_NOTICE, weight: 'bold', color: COLOR.danger }]);
}

export function startPage(sheet: Sheet, facts: PolicyFacts, title: string): void {
  letterhead(sheet, facts.product, title, facts.sample);
  if (facts.cancellation) {
    const { lastDay } = facts.cancellation;
    const text = lastDay
      ? `已退保，保障至 ${lastDay} 24:00 终止。  CANCELLED: cover ends at 24:00 on ${lastDay}.`
      : '已退保，本保单未生效。  CANCELLED: this policy never took effect.';
    sheet.row([{ text, weight: 'bold', color: COLOR.danger }]);
  }
  field(sheet, '保单号  Policy no.', { text: facts.policyNo, weight: 'bold' });
  field(sheet, '签发日期  Date of issue', chinaTime(facts.issuedAt, 'YYYY-MM-DD'));
}

export const premiumField = (sheet: Sheet, fen: number, note = '') =>
  field(sheet, '总保费  Total premium', `CNY ${amount(toYuan(fen), 2)}${note}`);

export function heading(sheet: Sheet, ...cells: Cell[]): void {
  sheet.gap(6);
  sheet.keepRoom(60);
  const styled = cells.map((cell): Cell => ({ ...cell, weight: 'bold', color: COLOR.brand }));
  sheet.row(styled, { fill: COLOR.tint });
}

export function field(sheet: Sheet, label: string, value: string | Cell): void {
  const cell = typeof value === 'string' ? { text: value } : value;
  sheet.row([{ text: label, share: 0.33, color: COLOR.soft }, cell], { rule: true });
}

/** `most` limits the destinations named, where a page must not run over. */
export function coverFields(
  sheet: Sheet,
  {
    order,
    product,
    plan,
    startsAt = startOfChinaDate(order.startDate),
  }: Covered & { startsAt?: Date },
  most = Infinity,
): void {
  const days = periodDays(order.startDate, order.endDate);
  const { destinations } = order.cover;
  const more =
    destinations.length > most
      ? `  等 ${destinations.length} 个，见保险单  and others in the schedule`
      : '';
  const names = (language: 'zh-cn' | 'en-us') =>
    destinations.slice(0, most).map((code) => destinationName(code, language));
  field(
    sheet,
    '产品与计划  Product and plan',
    order.cover.tiers
      ? both(product.name)
      : `${product.name.zh} · ${plan.name.zh}  ${product.name.en} · ${plan.name.en}`,
  );
  field(sheet, '保险期间  Period of insurance', {
    text: `${chinaTime(startsAt, 'YYYY-MM-DD HH:mm')} – ${order.endDate} 24:00`,
    weight: 'bold',
  });
  field(
    sheet,
    '天数  Duration',
    `${days} 天，北京时间  ${days} ${days === 1 ? 'day' : 'days'}, China Standard Time (UTC+8)`,
  );
  for (const [at, { regionCode, address }] of (order.cover.premises ?? []).entries()) {
    const place = PLACES.get(regionCode);
    field(sheet, `地址  Premises ${at + 1}`, `${place ? fullName(place) : regionCode}${address}`);
  }
  if (product.family !== 'travel') return;
  const { termMonths, maxTripDays } = product.limits;
  if (termMonths)
    field(
      sheet,
      '每次旅行  Each trip',
      `不限次数，每次最长 ${maxTripDays} 天  Any number, of up to ${maxTripDays} days each`,
    );
  field(
    sheet,
    '目的地  Destinations',
    `${names('zh-cn').join('、')}  ${names('en-us').join(', ')}${more}`,
  );
}

type Adjust = (sum: number, benefit: ProductFile['benefits'][number]) => number;

function sumsTable(
  sheet: Sheet,
  title: string,
  sums: ReturnType<typeof sumsUnder>,
  adjust: Adjust,
): void {
  const right = { share: 0.3, align: 'right' } as const;
  heading(sheet, { text: title }, { text: '保额  Sum insured (CNY)', ...right });
  for (const benefit of sums)
    sheet.row(
      [{ text: both(benefit.name) }, { text: amount(adjust(benefit.sum, benefit)), ...right }],
      { rule: true },
    );
}

/** A table for the plan, or one for each tier. */
export function benefitsTable(
  sheet: Sheet,
  { product, plan, order: { cover } }: Covered,
  adjust: Adjust = (sum) => sum,
): void {
  if (!cover.tiers)
    return sumsTable(sheet, '保障项目  Benefit', sumsUnder(product, plan, cover.sums), adjust);
  for (const { name, planCode, options } of cover.tiers) {
    const own = product.plans.find(({ code }) => code === planCode) ?? plan;
    const sums = sumsUnder(product, own).filter(
      ({ code, optionalPercent }) => !optionalPercent || options.includes(code),
    );
    sumsTable(sheet, `${name}：${both(own.name)}`, sums, adjust);
  }
}

export function paragraph(sheet: Sheet, text: Localized): void {
  sheet.row([{ text: both(text, '\n'), size: 8.5 }]);
}
