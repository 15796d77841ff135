import { readPremises } from '@baodan/api-client';
import { checkPremises, checkPremisesCount, type Premises } from '@baodan/validators';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { FailureNote } from '../controls/FailureNote';
import { ErrorText } from '../controls/Field';
import { Row } from '../controls/layout';
import { useAction } from '../controls/use-action';
import { useLatest } from '../controls/use-latest';
import type { CoverFieldsProps } from '../cover-form/TripFields';
import type { ConfirmedDocument } from '../ocr-upload/documents';
import { LicenceDialog } from '../ocr-upload/LicenceDialog';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice } from '../order/use-sale';
import { useApi } from '../provider/use-api';
import { PremisesFields } from './PremisesFields';
import { useText } from './texts';

export function PremisesList({ rules, cover, setCover }: CoverFieldsProps) {
  const t = useText();
  const api = useApi();
  const [holder, setHolder] = useDraftSlice('holder', {});
  const [isScanning, setScanning] = useState(false);
  const { run, failure } = useAction();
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
          onChange={(changed) => set(premises.with(at, changed))}
          onRemove={premises.length > 1 ? () => set(premises.toSpliced(at, 1)) : undefined}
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
