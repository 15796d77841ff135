import type { exportClaim } from '@baodan/api-client';
import { chinaTime } from '../../platform/china-time';
import { readStoredFile } from '../../platform/files/store-file';
import { zipOf } from '../../platform/files/zip';
import type { FileReply, Handler } from '../../platform/http/operation';
import type { Localized } from '../../platform/localized';
import { caseTo } from '../../policies/claims/find-claim';
import { asPassed, noteHandedOver } from '../../policies/claims/pass-claim';
import type { PassedClaim } from '../../sales/insurers/insurer';
import type { Context } from '../context';
import { logExport } from './log';

const inBoth = ({ zh, en }: Localized) => `${zh} ${en}`;
const timeOf = (at: Date) => chinaTime(at, 'YYYY-MM-DD HH:mm');

function summaryOf(claim: PassedClaim, productName: Localized): FileReply {
  const { person, holder, benefit } = claim;
  const facts = {
    '报案号 Claim': claim.claimNo,
    '保险公司案号 Insurer’s number': claim.insurerClaimNo,
    '保单号 Policy': claim.policyNo,
    '产品 Product': inBoth(productName),
    '报案时间 Reported (China time)': timeOf(claim.reportedAt),
    '出险人 Person': person?.name,
    '证件号码 ID number': person?.idNumber,
    '出生日期 Born': person?.birthDate,
    '出险地址 Premises': claim.premises,
    '出险日期 Date': claim.date,
    '已退保或减人，保障终止日 Cancelled or left, with cover to': claim.coverEndedOn,
    '保障项目 Benefit': benefit && inBoth(benefit.name),
    '投保人 Policyholder': holder.name,
    '联系方式 Contact': [holder.contactName, holder.mobile, holder.email].filter(Boolean).join(' '),
  };
  const text = [
    ...Object.entries(facts).flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
    ...claim.notes.map(({ at, note }) => `\n${timeOf(at)}\n${note}`),
  ].join('\n');
  // Without the mark, Notepad in China reads it as GBK.
  const bytes = Buffer.from(`\ufeff${text}\n`.replace(/\r?\n/g, '\r\n'));
  return { name: '报案信息 Claim.txt', type: 'text/plain', bytes };
}

export const zipClaim: Handler<Context, typeof exportClaim> = async (context, key, caller) => {
  const { db, catalogue } = context;
  const { viewer, ...found } = await caseTo('read', context, key, caller);
  const claim = await asPassed(context, found);
  const entries = [summaryOf(claim, (await catalogue.version(found.order.productVersion)).name)];
  for (const { fileId, material } of claim.files) {
    const file = await readStoredFile(db, fileId);
    const name = inBoth(material).replace(/[:*?"<>|]/g, '_');
    entries.push({ ...file, name: `${name}.${file.name.split('.').at(-1)}` });
  }
  await noteHandedOver(context, found);
  await logExport(context, viewer, 'exportClaim', [claim.claimNo]);
  return zipOf(claim.claimNo, entries);
};
