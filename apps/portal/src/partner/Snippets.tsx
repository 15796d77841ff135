import { SelectField } from '@baodan/ui';
import { Soft, Stack, Title } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { Code } from './Code';
import type { TabProps } from './tab';
import { useText } from './texts';

export function Snippets({ account: { products } }: TabProps) {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const chosen =
    products.find(({ productCode }) => productCode === query.get('product')) ?? products[0];
  if (!chosen) return <Soft>{t('noProducts')}</Soft>;
  const isShared = (name: string) =>
    products.filter(({ productName }) => productName === name).length > 1;
  return (
    <>
      <SelectField
        label={t('product')}
        options={products.map(({ productCode: value, productName }) => ({
          value,
          label: isShared(productName) ? `${productName} (${value})` : productName,
        }))}
        value={chosen.productCode}
        onChange={(product) => setQuery({ product }, { replace: true })}
      />
      {chosen.snippets.map(({ kind, html }) => (
        <Stack key={kind} $gap={2}>
          <Title>{t(kind)}</Title>
          <Soft>{t(`${kind}Lead`)}</Soft>
          <Code name={t(kind)} text={html} />
        </Stack>
      ))}
    </>
  );
}
