import { allEarners } from '../../money/commission/parties';
import { say, type Localized } from '../../platform/localized';
import type { Context } from '../context';
import type { AuditValue } from './tables';

// The log keeps codes, and people know names. These are today's.

export type Names = ReadonlyMap<string, Localized>;

/** Of products, channels and sellers, by the codes that the log may have for them. */
export async function namesInLog(context: Context): Promise<[code: string, name: Localized][]> {
  const earners = (await allEarners(context)).flatMap(({ party, name }) =>
    [party, party.slice(party.indexOf(':') + 1)].map((code): [string, Localized] => [
      code,
      say(name, name),
    ]),
  );
  return [...productNames(context), ...earners];
}

const productNames = ({ catalogue }: Context) =>
  [...catalogue.listings].map(([code, { product }]): [string, Localized] => [code, product.name]);

/** Of the products, plans or benefits that one of an entry's fields can hold. */
export function namesFor(context: Context, field: string, values: AuditValue[]): Names {
  if (field === 'products' || field === 'productCode') return new Map(productNames(context));
  const { listings } = context.catalogue;
  const own = listings.get(values.find((one) => one.field === 'productCode')?.value ?? '');
  const named = (own ? [own] : [...listings.values()]).flatMap(
    ({ product }): { code: string; name: Localized }[] =>
      field === 'planCode'
        ? own
          ? product.plans
          : []
        : field === 'benefit'
          ? product.benefits
          : [],
  );
  return new Map(named.map(({ code, name }) => [code, name]));
}
