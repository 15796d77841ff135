import {
  createSeller,
  getSellerLink,
  updateSeller,
  type ListedSeller,
} from '@baodan/api-client/internal/office';
import { SelectField, TextField } from '@baodan/ui';
import {
  ActionForm,
  Card,
  FieldGrid,
  Loaded,
  Title,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { cleanText } from '@baodan/validators';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Rates } from '../../commission/Rates';
import { Code } from '../../partner/Code';
import { DialogButton } from '../../shell/DialogButton';
import { withDetail } from '../../shell/Table';
import { useEdits } from '../../shell/use-edits';
import { sellerPath, type DirectoryProps } from '../directory';
import { OwnerLink } from '../OwnerLink';
import { Finder, FoundTable } from '../parts/Finder';
import { SaveForm } from '../parts/SaveForm';
import { ALL, Granted, ProductChoice } from '../products';
import { useText } from '../texts';

function NewSeller({ reload }: DirectoryProps) {
  const [t, api, navigate] = [useText(), useServer(), useNavigate()];
  const form = useEdits({ sellerId: '', name: '' });
  async function add() {
    await api(createSeller, form.value).finally(reload);
    await navigate(sellerPath(cleanText(form.value.sellerId)));
  }
  return (
    <ActionForm action={t('addSeller')} onSubmit={add}>
      <TextField
        label={t('sellerId')}
        hint={t('idHint')}
        autoCapitalize="none"
        maxLength={64}
        {...form.bind('sellerId')}
      />
      <TextField label={t('name')} maxLength={100} {...form.bind('name')} />
    </ActionForm>
  );
}

export function Sellers(props: DirectoryProps) {
  const [t, { directory }] = [useText(), props];
  return (
    <>
      <Finder label={t('findSeller')}>
        <DialogButton label={t('addSeller')}>{() => <NewSeller {...props} />}</DialogButton>
      </Finder>
      <FoundTable
        label={t('sellers')}
        rows={directory.sellers}
        wordsOf={({ sellerId, name, labels }) => [sellerId, name, ...labels]}
        columns={[
          [
            t('seller'),
            ({ sellerId }) => withDetail(<OwnerLink {...{ directory, sellerId }} />, sellerId),
          ],
          [
            t('products'),
            ({ products: codes }) => <Granted products={directory.products} codes={codes} />,
          ],
          [t('labels'), ({ labels }) => labels.join(t('comma'))],
        ]}
      />
    </>
  );
}

type SellerProps = DirectoryProps & { seller: ListedSeller };

function SellingLink({ seller: { sellerId, products }, directory }: SellerProps) {
  const t = useText();
  const [productCode, choose] = useState('');
  const answer = useRequest(getSellerLink, productCode ? { sellerId, productCode } : undefined);
  const options = directory.products
    .filter((one) => products?.includes(one.productCode) ?? true)
    .map((one) => ({ value: one.productCode, label: `${one.productName} (${one.productCode})` }));
  return (
    <Card>
      <Title>{t('link')}</Title>
      <SelectField label={t('product')} options={options} value={productCode} onChange={choose} />
      {productCode && (
        <Loaded answer={answer}>
          {({ url, html }) => (
            <>
              <Code name={t('address')} text={url} />
              <Code name={t('element')} text={html} />
            </>
          )}
        </Loaded>
      )}
    </Card>
  );
}

export function Seller(props: SellerProps) {
  const [t, api, { sellerId, name, products, labels }] = [useText(), useServer(), props.seller];
  const form = useEdits({ name, products: products ?? ALL, labels: labels.join(', ') });
  const save = () =>
    api(updateSeller, {
      ...form.edits,
      sellerId,
      labels: form.edits.labels?.split(/[,，、]/),
    }).then(props.reload);
  return (
    <>
      <Card>
        <Title>{t('settings')}</Title>
        <SaveForm save={save}>
          <FieldGrid>
            <TextField label={t('name')} maxLength={100} {...form.bind('name')} />
            <TextField
              label={t('labels')}
              hint={t('labelsHint')}
              maxLength={300}
              {...form.bind('labels')}
            />
          </FieldGrid>
          <ProductChoice products={props.directory.products} {...form.bind('products')} />
        </SaveForm>
      </Card>
      <Card>
        <Title>{t('commission')}</Title>
        <Rates earner={`seller:${sellerId}`} />
      </Card>
      <SellingLink {...props} />
    </>
  );
}
