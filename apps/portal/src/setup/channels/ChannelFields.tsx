import { SELLING_WAYS, type SellingWay } from '@baodan/api-client';
import type { ChannelSettings, Directory } from '@baodan/api-client/internal/office';
import { Checkbox, SelectField, TextField } from '@baodan/ui';
import { FieldGrid, Label, Row, Small, Stack } from '@baodan/ui/internal/shell';
import { useText as usePartnerText } from '../../partner/texts';
import { LinesField, linesOf } from '../../shell/LinesField';
import type { Edits } from '../../shell/use-edits';
import { sellerOptions } from '../directory';
import { ProductChoice } from '../products';
import { useText } from '../texts';

export type ChannelForm = Required<Omit<ChannelSettings, 'origins'>> & { origins: string };

export const settingsOf = ({ origins, ...rest }: Partial<ChannelForm>) => ({
  ...rest,
  origins: origins === undefined ? undefined : linesOf(origins),
});

export function ChannelFields({
  directory,
  form,
}: {
  directory: Directory;
  form: Edits<ChannelForm>;
}) {
  const [t, wayName] = [useText(), usePartnerText()];
  const { value: ways, onChange: setWays } = form.bind('ways');
  const tick = (way: SellingWay) => (isTicked: boolean) =>
    setWays(isTicked ? [...ways, way] : ways.filter((other) => other !== way));
  return (
    <>
      <FieldGrid>
        <TextField label={t('name')} maxLength={100} {...form.bind('name')} />
        <SelectField
          label={t('owner')}
          options={sellerOptions(directory)}
          {...form.bind('sellerId')}
        />
      </FieldGrid>
      <LinesField label={t('origins')} hint={t('originsHint')} rows={3} {...form.bind('origins')} />
      <Stack $gap={1.5} role="group" aria-label={t('ways')}>
        <Label as="span">{t('ways')}</Label>
        <Row>
          {SELLING_WAYS.map((way) => (
            <Checkbox
              key={way}
              label={wayName(way)}
              checked={ways.includes(way)}
              onChange={tick(way)}
            />
          ))}
        </Row>
        <Small>{t('waysHint')}</Small>
      </Stack>
      <ProductChoice products={directory.products} {...form.bind('products')} />
      <TextField
        label={t('webhookUrl')}
        hint={t('webhookHint')}
        inputMode="url"
        autoCapitalize="none"
        maxLength={1000}
        {...form.bind('webhookUrl')}
      />
    </>
  );
}
