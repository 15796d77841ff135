import { applyRates, findEarlierSales } from '@baodan/api-client/internal/office';
import { ActionForm, Loaded, Soft, Stack, useRequest, useServer } from '@baodan/ui/internal/shell';
import { yuan } from '../shell/format';
import { useText } from './texts';

/** Says what applying the rates to the sales that have no commission would book, and books it. */
export function EarlierSales({ earner, onDone }: { earner: string; onDone: () => void }) {
  const [t, api] = [useText(), useServer()];
  const answer = useRequest(findEarlierSales, { earner });
  async function apply() {
    while ((await api(applyRates, { earner })) > 0);
    onDone();
  }
  return (
    <Loaded answer={answer}>
      {({ sales, premium, commission, unrated }) => {
        const others = unrated > 0 && <Soft>{t('unrated', { unrated })}</Soft>;
        return sales === 0 ? (
          <Stack>
            <p>{t('noEarlier')}</p>
            {others}
          </Stack>
        ) : (
          <ActionForm action={t('apply')} onSubmit={apply}>
            <p>
              {t('earlierLead', { sales, premium: yuan(premium), commission: yuan(commission) })}
            </p>
            {others}
          </ActionForm>
        );
      }}
    </Loaded>
  );
}
