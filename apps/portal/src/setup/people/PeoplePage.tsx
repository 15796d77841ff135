import { getDirectory } from '@baodan/api-client/internal/office';
import { Card, Soft, Tabs, useRequest } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import type { DirectoryProps } from '../directory';
import { Heading } from '../parts/Heading';
import { StaysLoaded } from '../parts/StaysLoaded';
import { useText } from '../texts';
import { Logins } from './logins';
import { Seller, Sellers } from './sellers';

function Lists(props: DirectoryProps) {
  const [t, [query, setQuery]] = [useText(), useSearchParams()];
  const chosen = query.get('tab') === 'logins' ? 'logins' : 'sellers';
  return (
    <Card>
      <Tabs
        label={t('people')}
        tabs={[
          ['sellers', t('sellers')],
          ['logins', t('logins')],
        ]}
        value={chosen}
        onChange={(tab) => setQuery({ tab }, { replace: true })}
      >
        {chosen === 'logins' ? <Logins {...props} /> : <Sellers {...props} />}
      </Tabs>
    </Card>
  );
}

export function PeoplePage() {
  const [t, [query], answer] = [useText(), useSearchParams(), useRequest(getDirectory, {})];
  const [id, reload] = [query.get('seller'), answer.askAgain];
  const find = (directory = answer.value) =>
    directory?.sellers.find(({ sellerId }) => sellerId === id);
  return (
    <>
      {id ? (
        <Heading
          title={find()?.name ?? t('seller')}
          lead={t('sellerLead', { id })}
          list="/office/people"
        />
      ) : (
        <Heading title={t('people')} />
      )}
      <StaysLoaded answer={answer}>
        {(directory) => {
          const seller = find(directory);
          if (seller) return <Seller key={id} {...{ seller, directory, reload }} />;
          return id ? (
            !answer.loading && <Soft>{t('missing', { id })}</Soft>
          ) : (
            <Lists {...{ directory, reload }} />
          );
        }}
      </StaysLoaded>
    </>
  );
}
