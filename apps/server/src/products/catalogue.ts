import { eq } from 'drizzle-orm';
import { one } from '../database/one';
import type { Database } from '../database/open-database';
import type { Broker } from './broker-schema';
import { readProduct, type Product, type ProductsFolder } from './read-folder';
import { productVersions } from './tables';
import { unavailable } from './unavailable';

export interface Catalogue {
  broker: Broker;
  /** Whether there is such a product, on sale or not. */
  has: (code: string) => boolean;
  /** Every code that is on sale, with its product, in the broker's own order. */
  all: [code: string, product: Product][];
  /** The current version of a product, even one that is no longer sold: its policies run on. */
  current: (code: string) => Product;
  /** The same, but refuses one that is no longer sold. */
  onSale: (code: string) => Product;
  /** The version that an order was sold under, whatever has become of its file. */
  version: (hash: string, within?: Database) => Promise<Product>;
}

const rankOf = ({ rank }: Product) => rank ?? Number.MAX_SAFE_INTEGER;

export async function openCatalogue(db: Database, folder: ProductsFolder): Promise<Catalogue> {
  const versions = new Map([...folder.products.values()].map((product) => [product.hash, product]));
  for (const { hash, source } of versions.values()) {
    await db.insert(productVersions).values({ hash, source }).onConflictDoNothing();
  }

  async function loadVersion(hash: string, within: Database): Promise<Product> {
    const { source } = await one(
      within.select().from(productVersions).where(eq(productVersions.hash, hash)),
    );
    const product = readProduct({ name: `product version ${hash}`, source });
    versions.set(hash, product);
    return product;
  }

  function current(code: string): Product {
    const product = folder.products.get(code);
    if (!product) throw unavailable('unknown-product');
    return product;
  }

  function onSale(code: string): Product {
    const product = current(code);
    if (product.stopSale) throw unavailable('stopped-product');
    return product;
  }

  return {
    broker: folder.broker,
    all: [...folder.products]
      .filter(([, { stopSale }]) => !stopSale)
      .sort(([, a], [, b]) => rankOf(a) - rankOf(b)),
    has: (code) => folder.products.has(code),
    current,
    onSale,
    version: async (hash, within = db) => versions.get(hash) ?? loadVersion(hash, within),
  };
}
