import { getDesk } from '@baodan/api-client';
import { Card, Loaded, PageTitle, Tabs, useRequest } from '@baodan/ui/internal/shell';
import { Navigate, useSearchParams } from 'react-router';
import { Differences } from '../reconciliation/Differences';
import { showToast } from '../shell/messages';
import { Claims } from './claims/Claims';
import { Contacts, Exports } from './logs';
import { Products } from './products/Products';
import { Certificates, Invoices, Refunds } from './queues';
import type { TabProps } from './tab';
import { useText } from './texts';

const TABS = {
  invoices: Invoices,
  certificates: Certificates,
  refunds: Refunds,
  claims: Claims,
  differences: ({ onDone }: TabProps) => <Differences onClosed={onDone} />,
  contacts: Contacts,
  catalogue: Products,
  exports: Exports,
};

const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

/** Addresses that people may have kept. */
const ELSEWHERE = new Map([
  ['sellers', '/office/people'],
  ['users', '/office/people?tab=logins'],
  ['staff', '/office/channels'],
]);

export function OperatorPage() {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const answer = useRequest(getDesk, {});
  const tab = NAMES.find((name) => name === query.get('tab')) ?? 'invoices';
  const Tab = TABS[tab];
  const elsewhere = ELSEWHERE.get(query.get('tab') ?? '');
  if (elsewhere) return <Navigate replace to={elsewhere} />;
  function titleOf(name: typeof tab) {
    const { invoices, certificates, refunds = [], slowRefunds = [] } = answer.value ?? {};
    const queues: Partial<Record<typeof tab, unknown[]>> = {
      invoices,
      certificates,
      refunds: [...refunds, ...slowRefunds],
    };
    const counts: Partial<Record<typeof tab, number>> = {
      claims: answer.value?.claimsWaiting,
      differences: answer.value?.differencesWaiting,
    };
    const waiting = counts[name] ?? queues[name]?.length;
    return waiting ? `${t(name)} (${waiting})` : t(name);
  }
  function onDone() {
    showToast({ tone: 'good', text: t('done') });
    answer.askAgain();
  }
  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      <Card>
        <Tabs
          label={t('title')}
          tabs={NAMES.map((name) => [name, titleOf(name)])}
          value={tab}
          onChange={(name) => setQuery({ tab: name }, { replace: true })}
        >
          <Loaded answer={answer}>{(desk) => <Tab {...{ desk, onDone }} />}</Loaded>
        </Tabs>
      </Card>
    </>
  );
}
