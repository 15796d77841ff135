import {
  getClaimTerms,
  getPolicy,
  listClaims,
  type Claim,
  type ClaimTerms,
  type ClaimUpload,
  type Policy,
} from '@baodan/api-client';
import { ChevronLeft } from 'lucide';
import { useEffect, useRef, useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import type { Api } from '../../base/provider/use-api';
import { Button } from '../../controls/Button';
import { Icon } from '../../controls/Icon';
import { Loaded } from '../../controls/Loaded';
import { Note } from '../../controls/Note';
import { Card, Row, Small, Soft, Stack, Title } from '../../controls/layout';
import { useText as useControlText } from '../../controls/texts';
import { useProvingApi } from '../policy-lookup/useProvingApi';
import { ClaimTag } from './ClaimTag';
import { FollowedClaim } from './FollowedClaim';
import type { Desk } from './Materials';
import { ReportForm } from './ReportForm';
import { Entry } from './claims.styles';
import { useText } from './texts';
import type { ClaimWork } from './use-claim-work';

interface PolicyClaimsProps {
  api: Api;
  work: ClaimWork;
  policyNo: string;
  onBack?: () => void;
  onReported?: ((claim: Pick<Claim, 'claimNo' | 'policyNo'>) => void) | undefined;
}

function ClaimList({ api, policyNo, work }: PolicyClaimsProps) {
  const [t, control] = [useText(), useControlText()];
  const [page, setPage] = useState(1);
  const answer = useRequest(listClaims, { policyNo, page }, api);
  if (!answer.failure && !answer.value?.items.length) return null;
  return (
    <Card $gap={3}>
      <Title>{t('claims')}</Title>
      <Loaded answer={answer}>
        {({ items, hasMore }) => (
          <>
            {items.map(({ claimNo, name, benefit, date, status }) => (
              <Entry key={claimNo} onClick={() => work.go({ claimNo })}>
                <Stack as="span" $gap={1}>
                  <b>{[name, benefit].filter(Boolean).join(' · ') || t('wholePolicy')}</b>
                  <Small as="span">
                    {claimNo} {date && <time style={{ whiteSpace: 'nowrap' }}>· {date}</time>}
                  </Small>
                </Stack>
                <ClaimTag status={status} />
              </Entry>
            ))}
            {(page > 1 || hasMore) && (
              <Row>
                <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
                  {control('previous')}
                </Button>
                <Button disabled={!hasMore} onClick={() => setPage(page + 1)}>
                  {control('next')}
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Claims({
  policy,
  terms,
  ...props
}: PolicyClaimsProps & { policy: Policy; terms: ClaimTerms }) {
  const t = useText();
  const { api, work, policyNo, onReported } = props;
  const [fresh, setFresh] = useState<ClaimUpload[]>([]);
  const [justReported, setJustReported] = useState<string>();
  const desk: Desk = {
    api,
    policy,
    terms: { ...terms, uploads: [...terms.uploads, ...fresh] },
    onUpload: (upload) => setFresh((all) => [...all, upload]),
  };
  function reported({ claimNo }: Claim) {
    setJustReported(claimNo);
    work.go({ claimNo });
    onReported?.({ claimNo, policyNo });
  }
  const { claimNo } = work;
  return (
    <>
      <Stack $gap={1}>
        <Title $large>{terms.productName}</Title>
        <Soft>
          {terms.underCompany} · {policyNo}
        </Soft>
      </Stack>
      {claimNo && claimNo === justReported && (
        <Note $tone="good" role="status">
          {t('thanks', { claimNo })}
        </Note>
      )}
      {claimNo ? (
        <FollowedClaim
          key={claimNo}
          {...{ desk, claimNo }}
          drafting={work.draftOf(claimNo)}
          onChange={() => setJustReported(undefined)}
        />
      ) : (
        <>
          <ClaimList {...props} />
          {policy.erased ? (
            <Note $tone="warn">{t('erased')}</Note>
          ) : (
            <ReportForm desk={desk} drafting={work.draftOf(policyNo)} onReported={reported} />
          )}
        </>
      )}
    </>
  );
}

/** The terms are asked for alone, so that a login which must first prove its phone is asked once. */
function Proving(props: PolicyClaimsProps & { policy: Policy }) {
  const [api, codeDialog] = useProvingApi(props.api, props.policy.policyId);
  return (
    <>
      <Loaded answer={useRequest(getClaimTerms, { policyNo: props.policyNo }, api)}>
        {(terms) => <Claims {...props} {...{ api, terms }} />}
      </Loaded>
      {codeDialog}
    </>
  );
}

/** One policy's claims: the form for a new one, and those that it has. */
export function PolicyClaims(props: PolicyClaimsProps) {
  const t = useText();
  const { api, work, policyNo, onBack } = props;
  const back = work.claimNo ? () => work.go({ claimNo: undefined }) : onBack;
  const top = useRef<HTMLDivElement>(null);
  const shown = useRef(work.claimNo);
  // The button that was pressed has gone, and may have been far down.
  useEffect(() => {
    if (shown.current === work.claimNo) return;
    shown.current = work.claimNo;
    top.current?.focus({ preventScroll: true });
    top.current?.firstElementChild?.scrollIntoView({ block: 'center' });
  }, [work.claimNo]);
  return (
    <Stack ref={top} tabIndex={-1} style={{ outline: 0 }}>
      {back && (
        <div>
          <Button look="link" onClick={back}>
            <Icon of={ChevronLeft} /> {t(work.claimNo ? 'toClaims' : 'toPolicies')}
          </Button>
        </div>
      )}
      <Loaded answer={useRequest(getPolicy, { policyNo }, api)}>
        {(policy) => <Proving key={policyNo} {...props} policy={policy} />}
      </Loaded>
    </Stack>
  );
}
