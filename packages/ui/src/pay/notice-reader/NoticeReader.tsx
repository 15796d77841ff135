import type { Material } from '@baodan/api-client';
import { Check, ChevronRight } from 'lucide';
import { useEffect, useState } from 'react';
import { useReported } from '../../base/provider/host';
import type { SurfaceProps } from '../../base/theme/Surface';
import { Tick, TickLabel } from '../../controls/Choice';
import { ErrorText } from '../../controls/ErrorText';
import { Icon } from '../../controls/Icon';
import { Card, Small, Soft, Stack, Tag, Title } from '../../controls/layout';
import { useWhenChanged } from '../../controls/use-when-changed';
import { Part } from '../../order/Part';
import { Consents } from '../../order/consent/Consents';
import { advance } from '../../order/navigate';

import { RecordingNotice } from '../../order/trail/RecordingNotice';
import { useNote } from '../../order/trail/use-note';
import { useFieldMessages } from '../../order/use-field-messages';
import { useDraftSlice, useSale, useSaleState, type ValueProps } from '../../order/use-sale';
import { Affirmations } from './Affirmations';
import { prepareDocument } from './DocumentText';
import { Entry, List } from './NoticeReader.styles';
import { PreInsureDialog } from './PreInsureDialog';
import { ReadingDialog } from './ReadingDialog';
import { isCustomerNotice, ONE_LINE, type Reading } from './reading';
import { useText } from './texts';
import { useText as useTickText } from './tick-texts';

export interface NoticeReaderProps extends ValueProps<string[]>, SurfaceProps {
  documents?: Material[];
  /** A countdown, a confirmation with a health notice, and the parties that a customer notice names. */
  reading?: Reading;
  /** How many pixels short of its end a document counts as read. One line unless given. */
  tolerance?: number;
}

/** Mandatory reading and consent. Its value is the ids of the documents agreed to. */
export function NoticeReader(props: NoticeReaderProps) {
  return <Reader {...props} isAfterForm={false} />;
}

/** Step by step, the declaration is read apart from the rest, once there is something to declare. */
export function Reader({
  className,
  ref,
  disabled,
  tolerance,
  isAfterForm,
  ...props
}: NoticeReaderProps & { isAfterForm: boolean }) {
  const [t, tickText] = [useText(), useTickText()];
  const sale = useSale();
  const note = useNote();
  const all = useSaleState(({ offer }) => offer?.documents) ?? props.documents;
  const documents = (all ?? []).filter(
    ({ isDeclaration = false }) => !sale?.isPaged || isDeclaration === isAfterForm,
  );
  const reading: Reading = useSaleState(({ offer }) => offer?.reading) ?? props.reading ?? {};
  const preInsure = isAfterForm ? undefined : reading.preInsure;
  const field = isAfterForm ? 'declaration' : 'agreedDocumentIds';
  const [agreed, setAgreed] = useDraftSlice('agreedDocumentIds', props);
  const mandatory = documents
    .filter((one) => one.whetherMandatoryRead)
    .map((one) => one.materialId);
  const required = preInsure ? [preInsure.materialId, ...mandatory] : mandatory;
  const unread = required.filter((id) => !agreed.includes(id));
  // The buyer may have asked to read while this was still on its way.
  const isAskedFor = useSaleState(({ step, attempts }) => step === 'notices' && attempts > 0);
  const [openId, setOpenId] = useState(isAskedFor ? unread[0] : undefined);
  const open = documents.find(({ materialId }) => materialId === openId);
  const problem =
    unread.length > 0 ? ({ code: 'documents.unread', severity: 'error' } as const) : undefined;
  const { error, path } = useFieldMessages('', {
    [field]: openId ? undefined : problem,
  }).of(field);
  useReported(agreed, [problem]);
  useEffect(() => {
    for (const one of all ?? []) if (one.materialForm === 2) prepareDocument(one.materialContent);
  }, [all]);

  // Trying to go on opens what is still to be read.
  const attempt = useSaleState(({ step, attempts, wanted }) =>
    step === 'notices' ? attempts : wanted?.path === path && wanted,
  );
  const [goesOn, setGoesOn] = useState(Boolean(isAskedFor));
  useWhenChanged(attempt, () => {
    if (attempt) setOpenId(unread[0]);
    setGoesOn(Boolean(sale?.isPaged && attempt));
  });

  function answer(id: string, agrees: boolean) {
    const others = agreed.filter((other) => other !== id);
    setAgreed(agrees ? [...others, id] : others);
    if (!agrees && unread.includes(id)) note({ kind: 'declined', materialId: id });
    const next = agrees ? unread.find((other) => other !== id) : undefined;
    setOpenId(next);
    if (next) return;
    // It was opened by trying to go on, which need not be asked for twice.
    if (agrees && goesOn && sale) advance(sale);
    setGoesOn(false);
  }

  const affirmations = (isAfterForm || sale?.isPaged === false) && <Affirmations />;
  if (isAfterForm && documents.length === 0) return affirmations;

  return (
    <Part {...{ className, ref, disabled }}>
      <Stack>
        {sale?.isPaged === false && <Consents />}
        <Card>
          {isAfterForm ? (
            <Title>{t('declaration')}</Title>
          ) : (
            <Stack $gap={1}>
              <Title $large>{t('title')}</Title>
              <Soft>{t(documents.length > 0 ? 'lead' : 'empty')}</Soft>
            </Stack>
          )}
          {!isAfterForm && <RecordingNotice />}
          <List>
            {documents.map(({ materialId, materialName, whetherMandatoryRead }) => (
              <li key={materialId}>
                <Entry type="button" aria-haspopup="dialog" onClick={() => setOpenId(materialId)}>
                  <span>{materialName}</span>{' '}
                  {agreed.includes(materialId) ? (
                    <Tag>
                      <Icon of={Check} /> {t('agreed')}
                    </Tag>
                  ) : (
                    <Small as="span">{t(whetherMandatoryRead ? 'toRead' : 'optional')}</Small>
                  )}
                  <Icon of={ChevronRight} />
                </Entry>
              </li>
            ))}
          </List>
          {affirmations}
          {required.length > 0 && (
            <TickLabel>
              <Tick
                type="checkbox"
                data-path={path}
                checked={unread.length === 0}
                onChange={() =>
                  unread[0]
                    ? setOpenId(unread[0])
                    : setAgreed(agreed.filter((id) => !required.includes(id)))
                }
              />
              {isAfterForm ? t('declare') : tickText('consent')}
            </TickLabel>
          )}
          {error && <ErrorText>{error}</ErrorText>}
        </Card>
      </Stack>
      {preInsure && openId === preInsure.materialId && (
        <PreInsureDialog
          materialId={preInsure.materialId}
          healthNotice={preInsure.healthNotice}
          unreadNotice={documents.find(
            (one) => isCustomerNotice(one) && unread.includes(one.materialId),
          )}
          onRead={setOpenId}
          onAgree={() => answer(preInsure.materialId, true)}
          onClose={() => answer(preInsure.materialId, false)}
        />
      )}
      {open && (
        <ReadingDialog
          document={open}
          reading={reading}
          progress={
            open.whetherMandatoryRead
              ? { number: mandatory.indexOf(open.materialId) + 1, total: mandatory.length }
              : undefined
          }
          tolerance={tolerance ?? sale?.opening?.tolerance ?? ONE_LINE}
          onAgree={() => answer(open.materialId, true)}
          onClose={() => answer(open.materialId, false)}
        />
      )}
    </Part>
  );
}
