import { getRates, removeRate } from '@baodan/api-client/internal/office';
import { Loaded, Row, Small, Stack, useRequest, useServer } from '@baodan/ui/internal/shell';
import { DialogButton } from '../shell/DialogButton';
import { showToast } from '../shell/messages';
import { EarlierSales } from './EarlierSales';
import { RateForm } from './RateForm';
import { RateTable } from './RateTable';
import { useText } from './texts';

/** One earner's rates, for an operator to change. `earner` is `channel:{id}`, `seller:{id}` or `broker`. */
export function Rates({ earner }: { earner: string }) {
  const [t, api] = [useText(), useServer()];
  const answer = useRequest(getRates, { earner });
  const done = (text: string, close: () => void) => () => {
    close();
    showToast({ tone: 'good', text });
    answer.askAgain();
  };
  return (
    <Loaded answer={answer}>
      {(book) => (
        <Stack>
          <RateTable
            {...book}
            onRemove={(rateId) => api(removeRate, { rateId }).then(answer.askAgain)}
          />
          {book.rates.length > 1 && (
            <Small>{t(earner === 'broker' ? 'precedence' : 'precedenceOfProducts')}</Small>
          )}
          {earner.startsWith('seller:') && <Small>{t('sellersOwn')}</Small>}
          <Row>
            <DialogButton label={t('add')}>
              {(close) => <RateForm {...book} earner={earner} onDone={done(t('saved'), close)} />}
            </DialogButton>
            {book.rates.length > 0 && (
              <DialogButton label={t('earlier')}>
                {(close) => <EarlierSales earner={earner} onDone={done(t('applied'), close)} />}
              </DialogButton>
            )}
          </Row>
        </Stack>
      )}
    </Loaded>
  );
}
