import { readPremises } from '@baodan/api-client';
import { checkPremises, checkPremisesCount, type Premises } from '@baodan/validators';
import { useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import { useApi } from '../../base/provider/use-api';
import { Button } from '../../controls/Button';
import { ErrorText } from '../../controls/ErrorText';
import { FailureNote } from '../../controls/FailureNote';
import { Row } from '../../controls/layout';
import { useLatest } from '../../controls/use-latest';
import { LicenceDialog } from '../../fields/ocr-upload/LicenceDialog';
import type { ConfirmedDocument } from '../../fields/ocr-upload/documents';
import { useFieldMessages } from '../../order/use-field-messages';
import { useDraftSlice } from '../../order/use-sale';
import type { CoverFieldsProps } from '../cover-form/fields-props';
import { PremisesFields } from './PremisesFields';
import { useText } from './texts';

export function PremisesList({ rules, cover, setCover }: CoverFieldsProps) {
  const t = useText();
  const api = useApi();
  const [holder, setHolder] = useDraftSlice('holder', {});
  const [isScanning, setScanning] = useState(false);
  const { run, failure } = useRequest();
  const { premises = [] } = cover;
  const { maxPremises = 1 } = rules;
  const problems = checkPremises(premises, rules);
  const { error } = useFieldMessages('cover', {
    premises: checkPremisesCount(premises.length, maxPremises),
  }).of('premises');
  const set = (next: Premises[]) => setCover({ ...cover, premises: next });
  const add = useLatest((read: Premises) =>
    set([...premises.filter(({ regionCode, address }) => regionCode || address), read]),
  );

  // A licence also says who the holder is, which then need not be asked.
  function takeLicence({ name = '', idNumber = '', address }: ConfirmedDocument) {
    if (!holder.name && !holder.idNumber) setHolder({ ...holder, name, idType: '03', idNumber });
    if (api && address) run(async () => add.current(await api(readPremises, { address })));
  }

  return (
    <>
      {premises.map((value, at) => (
        <PremisesFields
          key={at}
          {...{ at, value }}
          problems={problems[at] ?? {}}
          onChange={(changed) => set(premises.map((one, index) => (index === at ? changed : one)))}
          onRemove={
            premises.length > 1 ? () => set(premises.filter((_, index) => index !== at)) : undefined
          }
        />
      ))}
      {error && <ErrorText>{error}</ErrorText>}
      {failure && <FailureNote failure={failure} />}
      <Row>
        <Button
          data-path="cover.premises"
          disabled={premises.length >= maxPremises}
          onClick={() => set([...premises, { regionCode: '', address: '' }])}
        >
          {t('add')}
        </Button>
        {api && <Button onClick={() => setScanning(true)}>{t('fromLicence')}</Button>}
      </Row>
      {isScanning && <LicenceDialog onLicence={takeLicence} onClose={() => setScanning(false)} />}
    </>
  );
}
