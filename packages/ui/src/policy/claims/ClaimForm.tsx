import { listOwnOrders, type Claim } from '@baodan/api-client';
import { useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import { formatList, formatPeriod } from '../../base/language/format';
import { useSettings } from '../../base/provider/settings';
import { useApi, type Api } from '../../base/provider/use-api';
import { Surface, type SurfaceProps } from '../../base/theme/Surface';
import { Button } from '../../controls/Button';
import { Loaded } from '../../controls/Loaded';
import { Card, Small, Soft, Spread, Stack, Title } from '../../controls/layout';
import { LookupCard, type Found } from '../policy-lookup/LookupCard';
import { useHolderApi } from '../policy-lookup/use-holder-api';
import { PolicyClaims } from './PolicyClaims';
import { Entry } from './claims.styles';
import { useText } from './texts';
import { useClaimWork, type ClaimWork } from './use-claim-work';

export interface ClaimFormProps extends SurfaceProps {
  /** For a client that is logged in, and may see this policy. Without it the claimant looks theirs up. */
  policyNo?: string;
  /** Keeps a claim in progress through a reload, in the tab's `sessionStorage`. */
  remember?: boolean;
  /** A claim has been given its number. */
  onReported?: (claim: Pick<Claim, 'claimNo' | 'policyNo'>) => void;
}

const NOTHING = {};

function PolicyChoice({ api, work }: { api: Api; work: ClaimWork }) {
  const t = useText();
  const { language } = useSettings();
  return (
    <Card>
      <Spread>
        <Title $large>{t('choosePolicy')}</Title>
        <Button look="link" onClick={work.forget}>
          {t('leave')}
        </Button>
      </Spread>
      <Loaded answer={useRequest(listOwnOrders, NOTHING, api)}>
        {(orders) =>
          orders.some(({ policyNo }) => policyNo) ? (
            orders.map(
              ({ policyNo, ...order }) =>
                policyNo && (
                  <Entry key={policyNo} onClick={() => work.go({ policyNo, claimNo: undefined })}>
                    <Stack as="span" $gap={1}>
                      <b>{order.productName}</b>
                      <Small as="span">
                        {policyNo} · {formatPeriod(order, language)}
                      </Small>
                      <Small as="span">{formatList(order.insuredNames, language)}</Small>
                    </Stack>
                  </Entry>
                ),
            )
          ) : (
            <Soft role="status">{t('noPolicy')}</Soft>
          )
        }
      </Loaded>
    </Card>
  );
}

function Claiming({ api: plain, policyNo, remember, onReported }: ClaimFormProps & { api: Api }) {
  const t = useText();
  const work = useClaimWork(`claims:${policyNo ?? 'form'}`, remember);
  const [isExpired, setExpired] = useState(false);
  const api = useHolderApi(plain, work.token, () => {
    work.go({ token: undefined });
    setExpired(true);
  });
  function enter(found?: Found) {
    setExpired(false);
    if (!found) return;
    const numbers = found.orders.flatMap((order) => order.policyNo ?? []);
    const only = numbers.length === 1 ? numbers[0] : undefined;
    // After a time-out they go on where they were.
    const isSame = numbers.includes(work.policyNo ?? '');
    work.go({ token: found.token, ...(!isSame && { policyNo: only, claimNo: undefined }) });
  }

  if (policyNo) return <PolicyClaims api={plain} {...{ work, policyNo, onReported }} />;
  if (!work.token)
    return (
      <LookupCard
        api={plain}
        title={t('title')}
        lead={t('lead')}
        isExpired={isExpired}
        onFound={enter}
      />
    );
  return work.policyNo ? (
    <PolicyClaims
      {...{ api, work, onReported }}
      policyNo={work.policyNo}
      onBack={() => work.go({ policyNo: undefined, claimNo: undefined })}
    />
  ) : (
    <PolicyChoice {...{ api, work }} />
  );
}

/** Reports a claim and follows it. It needs a provider with a client. */
export function ClaimForm({ policyNo, remember, onReported, ...surface }: ClaimFormProps) {
  const api = useApi();
  if (!api) throw new Error('Put <ClaimForm> inside <BaodanProvider client={…}>.');
  return (
    <Surface {...surface}>
      <Claiming key={policyNo} {...{ api, policyNo, remember, onReported }} />
    </Surface>
  );
}
