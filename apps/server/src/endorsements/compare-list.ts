import type { compareList, InputOf, ListComparison, ParsedRow } from '@baodan/api-client';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { valueOf } from '../lists/import-list';
import { listRulesOf } from '../lists/list-rules';
import { requireMayChange } from '../logins/viewer';
import { coveredBy } from '../policies/find-policy';
import type { PolicyInsured } from '../policies/tables';
import { visiblePolicy } from '../servicing/visible';
import { describing, stayers } from './members';

const isWrong = ({ problems }: ParsedRow, field: string) =>
  problems.some((one) => one.field === field && one.severity === 'error');

/** A row is the member with its ID number. If that cannot be read, it is the only member of its name. */
function finding(members: PolicyInsured[]) {
  const byNumber = new Map(members.map((member) => [member.idNumber, member]));
  const byName = new Map<string, PolicyInsured | undefined>();
  for (const member of members)
    byName.set(member.name, byName.has(member.name) ? undefined : member);
  return (row: ParsedRow) =>
    byNumber.get(row.insured.idNumber) ??
    (isWrong(row, 'idNumber') ? byName.get(row.insured.name) : undefined);
}

/** Someone whose occupation or tier has changed leaves and joins again. A cell that says neither changes nothing. */
function hasMoved({ insured }: ParsedRow, { details }: PolicyInsured) {
  const isOtherJob = insured.occupationName && insured.occupationCode !== details.occupationCode;
  return isOtherJob || (details.tier && (insured.tier ?? details.tier) !== details.tier);
}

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
  const members = stayers(await coveredBy(context.db, policy), policy);
  const describe = describing(product, caller.language);
  const memberOf = finding(members);

  if (!isWhole) {
    const found = rows.map((row) => {
      const [member, { name }] = [memberOf(row), row.insured];
      return member && [member.name, ''].includes(name) ? member : name || row.insured.idNumber;
    });
    return {
      ...{ joiners: [], unchanged: 0, assumed: [] },
      leavers: [...new Set(found.filter((one) => typeof one !== 'string'))].map(describe),
      unknown: found.filter((one) => typeof one === 'string'),
    };
  }

  const [kept, joiners, assumed] = [new Set<PolicyInsured>(), [] as ParsedRow[], [] as string[]];
  for (const row of rows) {
    const member = memberOf(row);
    if (!member || hasMoved(row, member)) joiners.push(row);
    else {
      kept.add(member);
      if (
        row.insured.name !== member.name ||
        isWrong(row, 'idNumber') ||
        (row.insured.occupationCode && isWrong(row, 'occupationCode'))
      )
        assumed.push(member.name);
    }
  }
  // A list that names no dependant is of staff only, and says nothing of their families.
  const employees = new Set(
    rows.some(({ insured }) => insured.dependantOf)
      ? []
      : rows.map((row) => memberOf(row)?.idNumber),
  );
  const stays = (member: PolicyInsured) =>
    kept.has(member) || employees.has(member.details.dependantOf ?? '');
  const leavers = members.filter((member) => !stays(member));
  return {
    joiners,
    assumed,
    leavers: leavers.map(describe),
    unchanged: members.length - leavers.length,
    unknown: [],
  };
}
