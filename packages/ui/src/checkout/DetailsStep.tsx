import { HolderForm } from '../holder-form/HolderForm';
import { InsuredTable } from '../insured-table/InsuredTable';

export function DetailsStep() {
  return (
    <>
      <HolderForm />
      <InsuredTable layout="cards" />
    </>
  );
}
