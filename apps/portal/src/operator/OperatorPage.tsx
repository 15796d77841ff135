import { getDesk } from '@baodan/api-client';
import { Card, Loaded, PageTitle, Tabs, useRequest } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { Differences } from '../reconciliation/Differences';
import { showToast } from '../shell/messages';
import { Sellers, Users } from './accounts';
import { Claims } from './claims/Claims';
import { Staff } from './forms';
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
  staff: Staff,
  catalogue: Products,
  sellers: Sellers,
  users: Users,
  exports: Exports,
};

const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function OperatorPage() {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const answer = useRequest(getDesk, {});
  const tab = NAMES.find((name) => name === query.get('tab')) ?? 'invoices';
  const Tab = TABS[tab];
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
