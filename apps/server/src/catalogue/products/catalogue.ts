import { chinaDate } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';
import type { ProductsFolder } from '../files/read-folder';
import type { Broker } from './broker-schema';
import type { Product } from './product';
import { readStoredVersion } from './stored-version';
import { productVersions, publications, type Publication } from './tables';
import { notYetOnSale, unavailable } from './unavailable';

export interface Listing {
  product: Product;
  /** Missing for a file in the folder. */
  publication?: Publication;
}

export interface Catalogue {
  broker: Broker;
  /** Whether there is such a product, on sale or not. */
  has: (code: string) => boolean;
  /** Every code that is on sale, with its product, in the broker's own order. */
  readonly all: [code: string, product: Product][];
  /** Every code, on sale or not, in the same order. */
  readonly listings: ReadonlyMap<string, Listing>;
  /** The current version of a product, even one that is no longer sold: its policies run on. */
  current: (code: string) => Product;
  /** The same, but refuses one that is not on sale. */
  onSale: (code: string) => Product;
  /** The version that an order was sold under, whatever has become of its file. */
  version: (hash: string, within?: Database) => Promise<Product>;
  /** Takes in what has been published or taken back, on any server. */
  refresh: (within?: Database) => Promise<void>;
}

export async function storeVersion(
  db: Database,
  { hash, source, wordingHash }: Product,
): Promise<void> {
  await db
    .insert(productVersions)
    .values({ hash, source, wordingHash: wordingHash === hash ? null : wordingHash })
    .onConflictDoNothing();
}

const rankOf = ({ product }: Listing) => product.rank ?? Number.MAX_SAFE_INTEGER;

const firstDayOf = ({ editions }: Product) => editions[0]?.from ?? '';

export const isOnSale = (product: Product, today: string) =>
  !product.stopSale && firstDayOf(product) <= today;

const stopped = (product: Product) => (product.stopSale ? product : { ...product, stopSale: true });

/** A publication wins over the folder, though the folder can still stop its sale. */
export function listingsOf(
  folder: Pick<ProductsFolder, 'products'>,
  published: Required<Listing>[],
): Map<string, Listing> {
  const listings = new Map<string, Listing>(
    [...folder.products].map(([code, product]) => [code, { product }]),
  );
  for (const { product, publication } of published.filter((one) => !one.publication.revertedAt))
    for (const code of product.codes)
      listings.set(code, {
        publication,
        product: folder.products.get(code)?.stopSale ? stopped(product) : product,
      });
  // With nothing to go back to, its policies still have to be serviced.
  for (const { product } of published.toReversed())
    for (const code of product.codes)
      if (!listings.has(code)) listings.set(code, { product: stopped(product) });
  return new Map([...listings].sort(([, a], [, b]) => rankOf(a) - rankOf(b)));
}

export async function openCatalogue(
  db: Database,
  folder: ProductsFolder,
  now: () => Date,
): Promise<Catalogue> {
  const versions = new Map([...folder.products.values()].map((product) => [product.hash, product]));
  for (const product of versions.values()) await storeVersion(db, product);

  async function version(hash: string, within = db): Promise<Product> {
    const product =
      versions.get(hash) ??
      readStoredVersion(
        (await one(within.select().from(productVersions).where(eq(productVersions.hash, hash))))
          .source,
        hash,
      );
    versions.set(hash, product);
    return product;
  }

  let [listings, eventsSeen] = [listingsOf(folder, []), 0];

  async function refresh(within = db): Promise<void> {
    const rows = await within.select().from(publications).orderBy(publications.id);
    // This only grows, so an answer that comes late is told from a newer one.
    const events = rows.length + rows.filter(({ revertedAt }) => revertedAt).length;
    const published = [];
    for (const publication of events > eventsSeen ? rows : [])
      published.push({ publication, product: await version(publication.hash, within) });
    if (events > eventsSeen) [listings, eventsSeen] = [listingsOf(folder, published), events];
  }

  function current(code: string): Product {
    const listing = listings.get(code);
    if (!listing) throw unavailable('unknown-product');
    return listing.product;
  }

  function onSale(code: string): Product {
    const product = current(code);
    if (product.stopSale) throw unavailable('stopped-product');
    if (firstDayOf(product) > chinaDate(now())) throw notYetOnSale(firstDayOf(product));
    return product;
  }

  await refresh();
  return {
    broker: folder.broker,
    get all() {
      const today = chinaDate(now());
      return [...listings].flatMap(([code, { product }]) =>
        isOnSale(product, today) ? [[code, product] as [string, Product]] : [],
      );
    },
    get listings() {
      return listings;
    },
    has: (code) => listings.has(code),
    current,
    onSale,
    version,
    refresh,
  };
}
