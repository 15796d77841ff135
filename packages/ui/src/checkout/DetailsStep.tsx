import { isCompany } from '@baodan/validators';
import { HolderForm } from '../holder-form/HolderForm';
import { InsuredTable } from '../insured-table/InsuredTable';
import { InvoiceForm } from '../invoice-form/InvoiceForm';
import { Reader } from '../notice-reader/NoticeReader';
import { listsFirst, stepsFor } from '../order/steps';
import { useIsTrip, useSaleState } from '../order/use-sale';
import { Consents } from '../trail/Consents';
import { RecordingNotice } from '../trail/RecordingNotice';
import { Beneficiaries } from './Beneficiaries';
import { TripParticulars } from './TripParticulars';

export function DetailsStep() {
  const isForStaff = useSaleState(({ draft }) => isCompany(draft.holder));
  const offer = useSaleState((state) => state.offer);
  const isTrip = useIsTrip();
  return (
    <>
      {offer && !stepsFor(offer).includes('notices') && <RecordingNotice />}
      <HolderForm />
      {!listsFirst(offer) && <InsuredTable layout={isForStaff ? 'auto' : 'cards'} />}
      {isTrip && <TripParticulars />}
      {offer?.rules.hasBeneficiaries !== false && <Beneficiaries />}
      <InvoiceForm />
      <Consents />
      <Reader isAfterForm />
    </>
  );
}
