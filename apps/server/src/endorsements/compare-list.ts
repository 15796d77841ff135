import type { compareList, InputOf, ListComparison } from '@baodan/api-client';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { valueOf } from '../lists/import-list';
import { listRulesOf } from '../lists/list-rules';
import { requireMayChange } from '../logins/viewer';
import { coveredBy } from '../policies/find-policy';
import { visiblePolicy } from '../servicing/visible';
import { describing, stayers } from './members';

/** With `isWhole` the sheet is everyone who should be covered, and otherwise those who should not. */
export async function compare(
  context: Context,
  upload: InputOf<typeof compareList>,
  caller: Caller,
  isWhole: boolean,
): Promise<ListComparison> {
  const { viewer, policy, order } = await visiblePolicy(context, upload, caller);
  requireMayChange(viewer, order);
  const product = await context.catalogue.version(order.productVersion);
  const rules = listRulesOf(product, context.now(), caller.language, upload.effectiveDate);
  const bytes = new Uint8Array(await upload.multipartFile.arrayBuffer());
  const { rows } = valueOf(
    await context.listWorkers.run('parse', { bytes, rules, sheet: undefined }),
  );
  const members = new Map(
    stayers(await coveredBy(context.db, policy), policy).map((member) => [member.idNumber, member]),
  );
  const describe = describing(product, caller.language);

  if (!isWhole) {
    const named = new Set(rows.flatMap(({ insured }) => members.get(insured.idNumber) ?? []));
    return {
      joiners: [],
      unchanged: 0,
      leavers: [...named].map(describe),
      unknown: rows.flatMap(({ insured }) => (members.has(insured.idNumber) ? [] : insured.name)),
    };
  }
  // Someone whose occupation or tier has changed leaves and joins again. A cell that is empty changes nothing.
  const isAsCovered = ({ insured }: (typeof rows)[number]) => {
    const details = members.get(insured.idNumber)?.details;
    const tier = details?.tier;
    return (
      details &&
      (insured.occupationCode ?? details.occupationCode) === details.occupationCode &&
      (!tier || (insured.tier ?? tier) === tier)
    );
  };
  const kept = new Set(rows.filter(isAsCovered).map(({ insured }) => insured.idNumber));
  return {
    joiners: rows.filter((row) => !isAsCovered(row)),
    leavers: [...members.values()].filter(({ idNumber }) => !kept.has(idNumber)).map(describe),
    unchanged: kept.size,
    unknown: [],
  };
}
