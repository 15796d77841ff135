import { SelectField } from '@baodan/ui';
import { Soft, Stack, Title } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { productOptions } from '../shell/options';
import { Code } from './Code';
import type { TabProps } from './tab';
import { useText } from './texts';

export function Snippets({ account: { products } }: TabProps) {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const chosen =
    products.find(({ productCode }) => productCode === query.get('product')) ?? products[0];
  if (!chosen) return <Soft>{t('noProducts')}</Soft>;

  return (
    <>
      <SelectField
        label={t('product')}
        options={productOptions(
          products.map(({ productCode: code, productName: name }) => ({ code, name })),
        )}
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
