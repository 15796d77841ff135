import type { exportTrail, getTrail } from '@baodan/api-client';
import { logExport } from '../exports/log';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { visibleOrder } from '../servicing/visible';
import { dossierOf } from './dossier';
import { sealPage } from './export-file';
import { exportPage } from './export-page';
import { timelineOf } from './timeline';

const NO_TRAIL = { zh: '该订单没有投保过程记录', en: 'This order has no trail.' };

export const showTrail: Handler<typeof getTrail> = async (context, { policyId }, caller) => {
  await visibleOrder(context, policyId, caller);
  const dossier = await dossierOf(context, policyId);
  return { entries: timelineOf(dossier, caller.language), isIntact: !dossier.fault };
};

export const sendTrail: Handler<typeof exportTrail> = async (context, { policyId }, caller) => {
  const { viewer } = await visibleOrder(context, policyId, caller);
  const dossier = await dossierOf(context, policyId);
  if (dossier.links.length === 0) throw new Refusal('notFound', NO_TRAIL);
  await logExport(context.db, viewer, 'trail', [policyId]);
  return {
    name: `trail-${policyId}.html`,
    type: 'text/html; charset=utf-8',
    bytes: Buffer.from(sealPage(exportPage(dossier, caller.language), context.signer)),
  };
};
