import { eq } from 'drizzle-orm';
import { one } from '../database/one';
import type { Database } from '../database/open-database';
import { Refusal } from '../http/refusal';
import type { Broker } from './broker-schema';
import { readProduct, type Product, type ProductsFolder } from './read-folder';
import { productVersions } from './tables';

export interface Catalogue {
  broker: Broker;
  /** The current version of a product. Refuses one that is unknown or no longer sold. */
  onSale: (code: string) => Product;
  /** The version that an order was sold under, whatever has become of its file. */
  version: (hash: string) => Promise<Product>;
}

const UNKNOWN = { zh: '产品不存在，请检查链接', en: 'There is no such product. Check the link.' };
const STOPPED = { zh: '该产品已停售', en: 'This product is no longer on sale.' };

export async function openCatalogue(db: Database, folder: ProductsFolder): Promise<Catalogue> {
  const versions = new Map([...folder.products.values()].map((product) => [product.hash, product]));
  for (const { hash, source } of versions.values()) {
    await db.insert(productVersions).values({ hash, source }).onConflictDoNothing();
  }

  async function loadVersion(hash: string): Promise<Product> {
    const { source } = await one(
      db.select().from(productVersions).where(eq(productVersions.hash, hash)),
    );
    const product = readProduct({ name: `product version ${hash}`, source });
    versions.set(hash, product);
    return product;
  }

  return {
    broker: folder.broker,
    onSale(code) {
      const product = folder.products.get(code);
      if (!product || product.stopSale)
        throw new Refusal('unavailable', product ? STOPPED : UNKNOWN);
      return product;
    },
    version: async (hash) => versions.get(hash) ?? loadVersion(hash),
  };
}
