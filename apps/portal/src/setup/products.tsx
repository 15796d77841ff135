import type { Directory } from '@baodan/api-client/internal/office';
import { Checkbox, TextField } from '@baodan/ui';
import { FieldGrid, RadioRow, Small, space, Stack, token } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { styled } from 'styled-components';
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

const Ticks = styled(FieldGrid)`
  gap: ${space(2)} ${space(3)};
  max-height: 280px;
  padding: ${space(3)};
  overflow: auto;
  border: 1px solid ${token.line};
  border-radius: ${token.radius};
`;

interface ProductChoiceProps extends Products {
  /** Codes, or `ALL`. */
  value: string[];
  onChange: (codes: string[]) => void;
}

export function ProductChoice({ products, value, onChange }: ProductChoiceProps) {
  const t = useText();
  const isAll = value.includes('all');
  const [wanted, setWanted] = useState('');
  // Those that were granted come first, and none moves when it is ticked.
  const [granted] = useState(value);
  const rankOf = (code: string) => Number(!granted.includes(code));
  const shown = products
    .filter((one) =>
      `${one.productName} ${one.productCode}`.toLowerCase().includes(wanted.trim().toLowerCase()),
    )
    .sort((a, b) => rankOf(a.productCode) - rankOf(b.productCode));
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
        <>
          <TextField
            type="search"
            label={t('findProduct')}
            hint={t('chosen', { chosen: value.length })}
            value={wanted}
            onChange={setWanted}
          />
          <Ticks role="group" aria-label={t('some')}>
            {shown.length === 0 && <Small>{t('nothing')}</Small>}
            {shown.map(({ productCode, productName }) => (
              <Checkbox
                key={productCode}
                label={
                  <span>
                    {productName}
                    <br />
                    <Small as="span">{productCode}</Small>
                  </span>
                }
                checked={value.includes(productCode)}
                onChange={(isTicked) => tick(productCode, isTicked)}
              />
            ))}
          </Ticks>
        </>
      )}
    </Stack>
  );
}
