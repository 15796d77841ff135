import { PageTitle } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { billPath, viewIn } from './address';
import { MonthOfBills } from './MonthOfBills';
import { OneBill } from './OneBill';
import { useText } from './texts';

export function ReconciliationPage() {
  const [t, [query]] = [useText(), useSearchParams()];
  const { bill, month } = viewIn(query);
  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      {bill ? <OneBill key={billPath(bill)} bill={bill} /> : <MonthOfBills month={month} />}
    </>
  );
}
