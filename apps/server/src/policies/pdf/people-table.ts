import type { PersonRow } from '../../orders/people';
import { toYuan } from '../../pricing/money';
import { occupationsOf } from '../../products/occupations';
import type { ProductFile } from '../../products/product-schema';
import { amount, heading } from './blocks';
import type { Sheet } from './sheet';

export function peopleTable(
  sheet: Sheet,
  product: ProductFile,
  people: PersonRow[],
  title = '被保险人  Insured',
): void {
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
  const drawHead = () => heading(sheet, ...head);
  for (const [at, { name, details, idNumber, birthDate, premiumFen }] of people.entries()) {
    if (at === 0) drawHead();
    else sheet.keepRoom(50, drawHead);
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
  }
}
