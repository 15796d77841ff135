import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../startup/startup-error';
import { brokerSchema, type Broker } from './broker-schema';
import { contradictions } from './contradictions';
import { productSchema, type GroupFile, type TravelFile } from './product-schema';
import { readYaml } from './read-yaml';

const BROKER_FILE = 'broker.yaml';

/** One version of a product file. */
export type Product = (TravelFile | GroupFile) & { hash: string; source: string };

export type TravelProduct = Product & TravelFile;

export interface ProductsFolder {
  broker: Broker;
  /** By product code. Several codes may share a file. */
  products: Map<string, Product>;
}

export function readProduct(file: { name: string; source: string }): Product {
  const hash = createHash('sha256').update(file.source).digest('hex').slice(0, 16);
  return { ...readYaml(file, productSchema, contradictions), hash, source: file.source };
}

function cannotRead(path: string) {
  return (error: NodeJS.ErrnoException): never => {
    throw new StartupError(`Cannot read ${path} (${error.code}). Check BAODAN_PRODUCTS_DIR.`);
  };
}

export async function load(name: string): Promise<{ name: string; source: string }> {
  const bytes = await readFile(name).catch(cannotRead(name));
  try {
    const source = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return { name, source: source.replaceAll('\r\n', '\n') };
  } catch {
    throw new StartupError(`${name}: not UTF-8 text. Save it again as UTF-8.`);
  }
}

export async function readProductsFolder(folder: string): Promise<ProductsFolder> {
  const products = new Map<string, Product>();
  const names = (await readdir(folder).catch(cannotRead(folder))).sort();
  for (const name of names.filter((name) => /^[^.].*\.ya?ml$/.test(name) && name !== BROKER_FILE)) {
    const file = await load(join(folder, name));
    const product = readProduct(file);
    for (const code of product.codes) {
      if (products.has(code)) {
        throw new StartupError(`${file.name}: the code ${code} is taken by another product file`);
      }
      products.set(code, product);
    }
  }
  return { products, broker: readYaml(await load(join(folder, BROKER_FILE)), brokerSchema) };
}
