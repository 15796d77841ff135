import { cleanText } from '@baodan/validators';
import { asc } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import type { Localized } from '../../platform/localized';
import type { Catalogue } from './catalogue';
import { hashOf, type Product } from './product';
import { productVersions } from './tables';

export interface Insurer {
  id: string;
  name: Localized;
  /** The hashes of its products' versions, which is how an order names it. */
  versions: string[];
}

/** An insurer is known by its Chinese name, whatever the width of its brackets. */
export const insurerIdOf = ({ insurer }: Product) =>
  hashOf(cleanText(insurer.name.zh).normalize('NFKC').replaceAll(' ', '')).slice(0, 8);

/** Every insurer of a product that was ever on sale, under its latest name. */
export async function allInsurers(catalogue: Catalogue, db: Database): Promise<Insurer[]> {
  const insurers = new Map<string, Insurer>();
  for (const { hash } of await db
    .select({ hash: productVersions.hash })
    .from(productVersions)
    .orderBy(asc(productVersions.createdAt), asc(productVersions.hash))) {
    const product = await catalogue.version(hash, db);
    const id = insurerIdOf(product);
    const versions = [...(insurers.get(id)?.versions ?? []), hash];
    insurers.set(id, { id, name: product.insurer.name, versions });
  }
  return [...insurers.values()];
}
