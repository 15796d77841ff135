import { isCompany } from '@baodan/validators';
import { HolderForm } from '../holder-form/HolderForm';
import { InsuredTable } from '../insured-table/InsuredTable';
import { InvoiceForm } from '../invoice-form/InvoiceForm';
import { Reader } from '../notice-reader/NoticeReader';
import { useSaleState } from '../order/use-sale';
import { Beneficiaries } from './Beneficiaries';
import { TripParticulars } from './TripParticulars';

export function DetailsStep() {
  const isForStaff = useSaleState(({ draft }) => isCompany(draft.holder));
  return (
    <>
      <HolderForm />
      <InsuredTable layout={isForStaff ? 'auto' : 'cards'} />
      <TripParticulars />
      <Beneficiaries />
      <InvoiceForm />
      <Reader isAfterForm />
    </>
  );
}
