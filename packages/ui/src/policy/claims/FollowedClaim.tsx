import {
  addToClaim,
  ApiError,
  getClaim,
  RETURN_CODE,
  withdrawClaim,
  type Claim,
} from '@baodan/api-client';
import { useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import { ActionForm } from '../../controls/ActionForm';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { Loaded } from '../../controls/Loaded';
import { Note } from '../../controls/Note';
import { Card, Row, Soft, Spread, Stack, Title } from '../../controls/layout';
import { ClaimConsent } from './ClaimConsent';
import { ClaimFacts } from './ClaimFacts';
import { ClaimTag } from './ClaimTag';
import { Materials, useMaterials, type Desk } from './Materials';
import { NoteField } from './NoteField';
import { Words } from './claims.styles';
import { useText } from './texts';
import type { Drafting } from './use-claim-work';
import { useErrors } from './use-errors';

interface FollowedClaimProps {
  desk: Desk;
  claimNo: string;
  drafting: Drafting;
  onChange: () => void;
}

function Addition({
  desk,
  claimNo,
  drafting,
  onChange,
  onRefused,
}: FollowedClaimProps & { onRefused: () => void }) {
  const t = useText();
  const materials = useMaterials(desk, drafting);
  const { area, errors, passes, clear, showRefusal } = useErrors(['note']);
  const { note } = drafting.draft;
  async function send() {
    await desk
      .api(addToClaim, { claimNo, note, files: materials.named })
      .catch((error: unknown) => {
        if (error instanceof ApiError && error.returnCode === RETURN_CODE.wrongState) onRefused();
        throw error;
      });
    drafting.drop();
    onChange();
  }
  return (
    <Card>
      <Title>{t('add')}</Title>
      <ActionForm
        action={t('send')}
        check={() => passes({ note: materials.busy && t('stillUploading') })}
        onSubmit={() => send().catch(showRefusal)}
      >
        <Stack ref={area}>
          <Materials {...materials} />
          <NoteField
            label={t('note')}
            value={note}
            error={errors.note}
            onChange={(typed) => {
              clear('note');
              drafting.change({ note: typed });
            }}
          />
        </Stack>
      </ActionForm>
    </Card>
  );
}

function Followed({ claim, ...props }: FollowedClaimProps & { claim: Claim }) {
  const t = useText();
  const { claimNo, status, steps, canAdd, canWithdraw } = claim;
  const [open, setOpen] = useState<'add' | 'withdraw'>();
  const { note, files } = props.drafting.draft;
  const hasDraft = Boolean(note) || files.length > 0;
  const isAdding = canAdd && (open === 'add' || status === 'moreNeeded' || hasDraft);
  function onChange() {
    setOpen(undefined);
    props.onChange();
  }
  const withdraw = () => props.desk.api(withdrawClaim, { claimNo }).then(onChange);
  return (
    <>
      <Card>
        <Spread>
          <Title>{claimNo}</Title>
          <ClaimTag role="status" status={status} />
        </Spread>
        {status === 'moreNeeded' ? (
          <Note $tone="warn">
            {t('moreNeededLead')}
            <Words>{steps.filter(({ event }) => event === status).at(-1)?.note}</Words>
          </Note>
        ) : (
          <Soft>{t(`${status}Lead`)}</Soft>
        )}
        <ClaimFacts claim={claim} />
        <Row>
          {canAdd && !isAdding && <Button onClick={() => setOpen('add')}>{t('add')}</Button>}
          <Button onClick={props.onChange}>{t('refresh')}</Button>
          {canWithdraw && (
            <Button aria-haspopup="dialog" onClick={() => setOpen('withdraw')}>
              {t('withdraw')}
            </Button>
          )}
        </Row>
      </Card>
      {isAdding && (
        <ClaimConsent {...props}>
          {(desk) => <Addition {...props} {...{ desk, onChange }} onRefused={props.onChange} />}
        </ClaimConsent>
      )}
      {hasDraft && !canAdd && (
        <Note $tone="warn" role="alert">
          {t('notSent')}
          <Words>{note}</Words>
        </Note>
      )}
      {open === 'withdraw' && (
        <Dialog title={t('withdraw')} width={420} onClose={() => setOpen(undefined)}>
          <ActionForm action={t('withdrawNow')} onSubmit={withdraw}>
            <Soft>{t('withdrawLead')}</Soft>
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}

export function FollowedClaim(props: FollowedClaimProps) {
  const answer = useRequest(getClaim, { claimNo: props.claimNo }, props.desk.api);
  function onChange() {
    answer.askAgain();
    props.onChange();
  }
  return (
    <Loaded answer={answer}>{(claim) => <Followed {...props} {...{ claim, onChange }} />}</Loaded>
  );
}
