import type { exportCertificate, ExportType, PolicyKey } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { listRulesOf } from '../../intake/lists/list-rules';
import { cellOf, columnOf } from '../../intake/lists/sheet-columns';
import { linkToFile, storeForNow } from '../../platform/files/store-file';
import { writeWorkbook, XLSX_TYPE } from '../../platform/files/write-workbook';
import type { Caller, Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import { invoicesOf } from '../../policies/invoices/request-invoice';
import { coveredBy, wasCovered, type Contract } from '../../policies/policies/find-policy';
import { visiblePolicy } from '../../policies/policies/visible-policy';
import { wholePdfOf } from '../../policies/policies/whole-pdf';
import { certificateOf } from '../../policies/verification/separate-certificate';
import { requireMayDownload } from '../../sales/orders/holder-proof';
import { personOn } from '../../sales/orders/people';
import type { Context } from '../context';
import { logExport } from './log';

const NO_INVOICE = {
  zh: '发票尚未开具，开具后会发邮件通知您',
  en: 'The invoice has not been issued yet. You get a mail when it is.',
};
const MORE_COLUMNS = [
  { zh: '起保日', en: 'Covered from' },
  { zh: '终止日', en: 'Covered to' },
  { zh: '保费', en: 'Premium' },
];

async function storeMembers(
  context: Context,
  { policy, order }: Contract,
  language: Language,
): Promise<string> {
  const rules = listRulesOf(
    await context.catalogue.version(order.productVersion),
    context.now(),
    language,
  );
  const name = inLanguage({ zh: '被保险人名单', en: 'Insured people' }, language);
  const columns = [
    ...rules.fields.map((field) => columnOf(field, rules)),
    ...MORE_COLUMNS.map((header) => ({ header: inLanguage(header, language), width: 14 })),
  ];
  const rows = (await coveredBy(context.db, policy))
    .filter(wasCovered)
    .map((row) => [
      ...rules.fields.map((field) => cellOf(field, personOn(row), rules)),
      ...[row.coverStart, row.coverEnd, toYuan(row.premiumFen)],
    ]);
  return storeForNow(context, {
    name: `${policy.policyNo} ${name}.xlsx`,
    type: XLSX_TYPE,
    bytes: writeWorkbook({ name, columns, rows }),
  });
}

/** The ids of a policy's files of one type. Its invoices are the one that is named, or else all that stand. */
export async function policyFiles(
  context: Context,
  contract: Contract,
  type: ExportType,
  language: Language,
  invoiceId?: string,
): Promise<string[]> {
  if (type === 'exportPolicy') return [await wholePdfOf(context, contract.policy)];
  if (type === 'exportOriginalPolicy') return [contract.policy.originalPdfId];
  if (type === 'exportInsureds') return [await storeMembers(context, contract, language)];
  return (await invoicesOf(context.db, contract.policy)).flatMap(({ id, status, fileId }) =>
    fileId && (invoiceId ? id === invoiceId : status === 'issued') ? fileId : [],
  );
}

export const linkTo =
  (type: ExportType) =>
  async (context: Context, key: PolicyKey & { invoiceId?: string }, caller: Caller) => {
    const { viewer, ...contract } = await visiblePolicy(context, key, caller);
    requireMayDownload(viewer, contract.order);
    const fileId = (await policyFiles(context, contract, type, caller.language, key.invoiceId)).at(
      -1,
    );
    if (!fileId) throw new Refusal('notFound', NO_INVOICE);
    await logExport(context, viewer, type, [contract.policy.policyNo]);
    return linkToFile(context, fileId);
  };

export const linkToCertificate: Handler<Context, typeof exportCertificate> = async (
  context,
  key,
  caller,
) => {
  const { viewer, ...contract } = await visiblePolicy(context, key, caller);
  requireMayDownload(viewer, contract.order);
  const fileId = await certificateOf(context, contract);
  await logExport(context, viewer, 'exportCertificate', [contract.policy.policyNo]);
  return linkToFile(context, fileId);
};
