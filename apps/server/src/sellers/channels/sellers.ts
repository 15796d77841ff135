import type { SellerSettings } from '@baodan/api-client/internal/office';
import { cleanText } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';

import { refused } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import type { Context } from '../context';
import { requireId, requireName } from './ids';
import { sellers, type Seller } from './tables';

export const findSeller = async ({ db }: Context, id: string): Promise<Seller | undefined> =>
  (await db.select().from(sellers).where(eq(sellers.id, id)))[0];

export const allSellers = (db: Database): PromiseLike<Seller[]> =>
  db.select().from(sellers).orderBy(sellers.id);

/** False if there is one with this id. */
export async function addSeller(
  db: Database,
  seller: typeof sellers.$inferInsert,
): Promise<boolean> {
  return (await db.insert(sellers).values(seller).onConflictDoNothing().returning()).length > 0;
}

export async function requireSeller(context: Context, id: string): Promise<Seller> {
  const seller = await findSeller(context, id);
  if (seller) return seller;
  if (!id) throw refused('请选择销售', 'Choose a seller.');
  throw refused(
    `没有销售 ${id}`,
    `There is no seller ${id}.`,
    `There is no seller "${id}". Add one with: baodan sellers add`,
  );
}

export function requireProduct({ catalogue }: Context, code: string): string {
  if (catalogue.has(code)) return code;
  throw refused(
    `没有产品 ${code}`,
    `There is no product ${code}.`,
    `There is no product "${code}". Its code is in its file.`,
  );
}

/** As it is stored, where null is all. */
export const grantOf = (context: Context, codes: string[] | undefined) =>
  codes?.includes('all') ? null : codes?.map((code) => requireProduct(context, code));

const columnsOf = (context: Context, { name, products, labels }: SellerSettings) => ({
  name: requireName(name),
  products: grantOf(context, products),
  labels: labels && [...new Set(labels.map(cleanText))].filter(Boolean),
});

export async function registerSeller(context: Context, settings: SellerSettings): Promise<void> {
  const id = requireId(settings.sellerId, say('销售编号', 'the seller’s id'));
  const { name = id, ...rest } = columnsOf(context, settings);
  if (!(await addSeller(context.db, { id, name, ...rest })))
    throw refused(`销售 ${id} 已存在`, `Seller ${id} exists.`);
}

export async function setSeller(context: Context, settings: SellerSettings): Promise<void> {
  const changes = { ...columnsOf(context, settings), id: settings.sellerId };
  const before = await requireSeller(context, changes.id);
  await context.db.update(sellers).set(changes).where(eq(sellers.id, changes.id));
  context.noteChange?.(before, changes);
}
