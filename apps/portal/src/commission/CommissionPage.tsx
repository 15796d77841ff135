import { getRates } from '@baodan/api-client/internal/office';
import { SelectField } from '@baodan/ui';
import { Card, FieldGrid, Loaded, PageTitle, Soft, useRequest } from '@baodan/ui/internal/shell';
import { useSearchParams } from 'react-router';
import { option } from '../shell/options';
import { Rates } from './Rates';
import { useText } from './texts';

export function CommissionPage() {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const chosen = query.get('earner') ?? 'broker';
  const answer = useRequest(getRates, {});
  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      <Soft>{t('lead')}</Soft>
      <Card>
        <Loaded answer={answer}>
          {({ earners }) => (
            <>
              <FieldGrid>
                <SelectField
                  label={t('whose')}
                  value={chosen}
                  onChange={(earner) => setQuery({ earner })}
                  options={[
                    option('broker', t('broker')),
                    ...earners.map(({ earner, name }) =>
                      option(
                        earner,
                        t(earner.startsWith('channel:') ? 'channel' : 'seller', { name }),
                      ),
                    ),
                  ]}
                />
              </FieldGrid>
              <Rates key={chosen} earner={chosen} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
