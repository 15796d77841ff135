import { setImmediate } from 'node:timers/promises';
import type { PersonRow } from '../../orders/people';
import { toYuan } from '../../pricing/money';
import { occupationsOf } from '../../products/occupations';
import type { ProductFile } from '../../products/product-schema';
import { amount, heading } from './blocks';
import type { Sheet } from './sheet';

const ROWS_AT_A_TIME = 20;

/** A long list lets other requests in as it goes. */
export async function peopleTable(
  sheet: Sheet,
  product: ProductFile,
  people: PersonRow[],
  title = '被保险人  Insured',
): Promise<void> {
  const occupations = occupationsOf(product);
  const columns = (name: string, number: string, about: string, premium: string) => [
    { text: name },
    { text: number, share: 0.24 },
    { text: about, share: product.family === 'travel' ? 0.16 : 0.27 },
    { text: premium, share: 0.18, align: 'right' as const },
  ];
  const head = columns(
    title,
    '证件号码  ID no.',
    occupations ? '职业  Occupation' : '出生  Born',
    '保费  Premium',
  );
  for (const [at, { name, details, idNumber, birthDate, premiumFen }] of people.entries()) {
    if (at === 0 || sheet.keepRoom(50)) heading(sheet, ...head);
    const { pinyin = '', occupationCode = '' } = details;
    const job = occupations?.get(occupationCode);
    const names = !pinyin || name.toUpperCase() === pinyin ? name : `${name}  ${pinyin}`;
    sheet.row(
      columns(
        names,
        idNumber,
        job ? `${job.name} ${job.occupationClass}类` : `${birthDate}  ${details.tier ?? ''}`.trim(),
        amount(toYuan(premiumFen), 2),
      ),
      { rule: true },
    );
    if (at % ROWS_AT_A_TIME === ROWS_AT_A_TIME - 1) await setImmediate();
  }
}
