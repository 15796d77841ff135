import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import type { Localized } from '../localized';
import { documentId, preInsureId } from '../products/documents';
import type { Product } from '../products/read-folder';
import { productVersions } from '../products/tables';
import { sha256 } from './chain';

/** One version of a document. It has a text in Markdown, or the address of a file or page. */
export interface Paper {
  name: Localized;
  text?: Localized | undefined;
  address?: Localized | undefined;
}

export type Papers = Record<string, Paper>;

const PRE_INSURE = { zh: '投保前确认', en: 'Confirmation before applying' };

export const digestOf = ({ name, text, address }: Paper) =>
  sha256(JSON.stringify([name, text, address].flatMap((part) => [part?.zh ?? '', part?.en ?? ''])));

export function papersOf(product: Product): Papers {
  const confirmation = preInsureId(product);
  return {
    ...(confirmation && {
      [confirmation]: { name: PRE_INSURE, text: product.reading?.healthNotice },
    }),
    ...Object.fromEntries(
      product.documents.map(({ code, name, text, file, link }) => [
        documentId(product, code),
        (file ?? link) ? { name, address: file ?? link } : { name, text },
      ]),
    ),
  };
}

/** Those of these ids that a product has ever had. */
export async function findPapers(
  { catalogue }: Context,
  db: Database,
  ids: string[],
): Promise<Papers> {
  const found: Papers = {};
  for (const hash of new Set(ids.map((id) => id.split('@')[1] ?? ''))) {
    if (await db.$count(productVersions, eq(productVersions.hash, hash)))
      Object.assign(found, papersOf(await catalogue.version(hash, db)));
  }
  return Object.fromEntries(Object.entries(found).filter(([id]) => ids.includes(id)));
}

export const digestsOf = (papers: Papers, ids: string[]) =>
  Object.fromEntries(
    Object.entries(papers).flatMap(([id, paper]) =>
      ids.includes(id) ? [[id, digestOf(paper)] as const] : [],
    ),
  );
