import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StartupError } from '../startup/startup-error';
import { basedOn } from './based-on';
import { brokerSchema, type Broker } from './broker-schema';
import { contradictions } from './contradictions';
import { productSchema, type ProductFile } from './product-schema';
import { checked, parseYaml, type Parsed, type TextFile } from './read-yaml';

const BROKER_FILE = 'broker.yaml';

/** One version of a product file. */
export type Product = ProductFile & { hash: string; source: string };

export interface ProductsFolder {
  broker: Broker;
  /** By product code. Several codes may share a file. */
  products: Map<string, Product>;
}

function versionOf(parsed: Parsed, source: string): Product {
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 16);
  return { ...checked(parsed, productSchema, contradictions), hash, source };
}

export const readProduct = (file: TextFile): Product => versionOf(parseYaml(file), file.source);

/** A version stands alone, so that of a file with `basedOn` holds all that it takes from its base. */
export async function loadProduct(path: string, heirs: string[] = []): Promise<Product> {
  const file = await load(path);
  const own = parseYaml(file);
  const { basedOn: name } = own.value;
  if (name === undefined) return versionOf(own, file.source);
  const basePath = typeof name === 'string' && join(dirname(path), name);
  if (!basePath || !existsSync(basePath) || heirs.includes(basePath))
    throw own.blame({
      path: 'basedOn',
      message: 'must name another product file, which is not based on this one',
    });
  const base = await loadProduct(basePath, [...heirs, path]);
  const whole = basedOn(parseYaml({ name: basePath, source: base.source }), own);
  return versionOf(whole, JSON.stringify(whole.value));
}

function cannotRead(path: string) {
  return (error: NodeJS.ErrnoException): never => {
    throw new StartupError(`Cannot read ${path} (${error.code}). Check BAODAN_PRODUCTS_DIR.`);
  };
}

async function load(name: string): Promise<TextFile> {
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
    const path = join(folder, name);
    const product = await loadProduct(path);
    for (const code of product.codes) {
      if (products.has(code)) {
        throw new StartupError(`${path}: the code ${code} is taken by another product file`);
      }
      products.set(code, product);
    }
  }
  return {
    products,
    broker: checked(parseYaml(await load(join(folder, BROKER_FILE))), brokerSchema),
  };
}
