import { CERTIFICATE_TYPES, optionLabel } from '@baodan/validators';
import { Tag } from '../controls/layout';
import { useSettings } from '../provider/settings';
import type { Company } from './company';
import { useText } from './texts';

export function ChosenNumber({ company }: { company: Company }) {
  const t = useText();
  const { language } = useSettings();
  const { certificateType = '', idNumber, awaitingReview } = company;
  const type = optionLabel(CERTIFICATE_TYPES, certificateType, language) ?? t('idNumber');
  return (
    <>
      {idNumber && t('chosenNumber', { type, idNumber })}{' '}
      {awaitingReview && <Tag>{t('awaitingReview')}</Tag>}
    </>
  );
}
