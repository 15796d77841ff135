import type { Context } from '../context';
import { findPapers } from './documents';
import { faultIn, type Dossier } from './export-file';
import { documentsIn } from './timeline';
import { readTrail } from './trail';

/** An order's trail with every document that it speaks of, verified. */
export async function dossierOf(context: Context, orderId: string): Promise<Dossier> {
  const trail = await readTrail(context, orderId);
  const ids = new Set(trail.links.flatMap((link) => Object.keys(documentsIn(link))));
  const dossier = {
    format: 1 as const,
    ...trail,
    papers: await findPapers(context, context.db, [...ids]),
    exportedAt: context.now().toISOString(),
    isSandbox: context.settings.sandbox,
  };
  return { ...dossier, fault: faultIn(dossier) };
}
