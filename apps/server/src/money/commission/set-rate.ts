import type { InputOf } from '@baodan/api-client';
import type * as calls from '@baodan/api-client/internal/office';
import { isDate } from '@baodan/validators';
import { eq, sql } from 'drizzle-orm';
import type { Catalogue } from '../../catalogue/products/catalogue';
import type { Database } from '../../platform/database/open-database';
import { invalidAt, refuseIfAny, type FoundProblem } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import type { Context } from '../context';
import { requireEarner } from './parties';
import { toPercent, toRate } from './rates';
import { commissionRates } from './tables';

type Terms = InputOf<typeof calls.setRate>;

const wrong = (path: string, zh: string, en: string) => invalidAt(path, say(zh, en));

function* problemsOf(catalogue: Catalogue, terms: Terms): Generator<FoundProblem> {
  const { earner, productCode = '', planCode, firstDay, lastDay, percent = NaN } = terms;
  if (productCode && !catalogue.has(productCode))
    yield wrong('productCode', `没有产品 ${productCode}`, `There is no product ${productCode}.`);
  const plans = catalogue.listings.get(productCode)?.product.plans ?? [];
  if (planCode && earner !== 'broker')
    yield wrong(
      'planCode',
      '渠道和销售的佣金按产品设置，不分计划',
      'A channel’s or a seller’s rate is for all of a product’s plans.',
    );
  else if (planCode && !plans.some(({ code }) => code === planCode))
    yield wrong('planCode', '请选择该产品的计划', 'Choose one of this product’s plans.');
  if (!(percent >= 0 && percent <= 100) || Number(percent.toFixed(2)) !== percent)
    yield wrong(
      'percent',
      '请输入 0 到 100 的百分比，最多两位小数，如 12.5',
      'Enter a percentage from 0 to 100 with up to two decimals, such as 12.5.',
    );
  for (const path of ['firstDay', 'lastDay'] as const)
    if (terms[path] && !isDate(terms[path]))
      yield wrong(
        path,
        '请按 2027-01-31 的格式填写，或留空',
        'Write it like 2027-01-31, or leave it empty.',
      );
  if (firstDay && lastDay && isDate(firstDay) && isDate(lastDay) && lastDay < firstDay)
    yield wrong('lastDay', '截止日不能早于起始日', 'The last day cannot be before the first.');
}

/** It takes the place of one for the same earner, product, plan and days. */
export const storeRate = (db: Database, row: typeof commissionRates.$inferInsert) =>
  db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('baodan rates'))`);
    await tx
      .delete(commissionRates)
      .where(
        sql`(earner, product_code, plan_code, first_day, last_day) is not distinct from (${row.earner}::text, ${row.productCode ?? null}::text, ${row.planCode ?? null}::text, ${row.firstDay ?? null}::date, ${row.lastDay ?? null}::date)`,
      );
    await tx.insert(commissionRates).values(row);
  });

export async function setRate(context: Context, terms: Terms): Promise<null> {
  const earner = await requireEarner(context, terms.earner);
  refuseIfAny(problemsOf(context.catalogue, terms));
  await storeRate(context.db, {
    earner,
    productCode: terms.productCode || null,
    planCode: terms.planCode || null,
    firstDay: terms.firstDay || null,
    lastDay: terms.lastDay || null,
    rate: toRate(terms.percent ?? 0),
    createdAt: context.now(),
  });
  return null;
}

export async function removeRate(
  { db, noteChange }: Context,
  { rateId }: { rateId: number },
): Promise<null> {
  const [gone] = await db.delete(commissionRates).where(eq(commissionRates.id, rateId)).returning();
  if (gone)
    noteChange?.({ percent: toPercent(gone.rate) }, { ...gone, id: undefined, percent: null });
  return null;
}
