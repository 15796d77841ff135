import type { Directory } from '@baodan/api-client/internal/office';
import { Checkbox } from '@baodan/ui';
import { FieldGrid, RadioRow, Small, Stack } from '@baodan/ui/internal/shell';
import { useText } from './texts';

type Products = Pick<Directory, 'products'>;

export const ALL = ['all'];

export function Granted({ products, codes }: Products & { codes: string[] | null }) {
  const t = useText();
  if (!codes) return t('everything');
  const [first = t('nothing')] = codes.map(
    (code) => products.find(({ productCode }) => productCode === code)?.productName ?? code,
  );
  return codes.length > 1
    ? t('several', { first, all: codes.length, more: codes.length - 1 })
    : first;
}

interface ProductChoiceProps extends Products {
  /** Codes, or `ALL`. */
  value: string[];
  onChange: (codes: string[]) => void;
}

export function ProductChoice({ products, value, onChange }: ProductChoiceProps) {
  const t = useText();
  const isAll = value.includes('all');
  const tick = (code: string, isTicked: boolean) =>
    onChange(
      products
        .map(({ productCode }) => productCode)
        .filter((one) => (one === code ? isTicked : value.includes(one))),
    );
  return (
    <Stack $gap={2}>
      <RadioRow
        label={t('products')}
        choices={[
          ['all', t('everything')],
          ['some', t('some')],
        ]}
        value={isAll ? 'all' : 'some'}
        onChange={(choice) => onChange(choice === 'all' ? ALL : [])}
      />
      {!isAll && (
        <FieldGrid role="group" aria-label={t('some')}>
          {products.map(({ productCode, productName }) => (
            <Checkbox
              key={productCode}
              label={
                <span>
                  {productName} <Small as="span">{productCode}</Small>
                </span>
              }
              checked={value.includes(productCode)}
              onChange={(isTicked) => tick(productCode, isTicked)}
            />
          ))}
        </FieldGrid>
      )}
    </Stack>
  );
}
