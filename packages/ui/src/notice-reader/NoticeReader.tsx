import type { Material } from '@baodan/api-client';
import { useState } from 'react';
import { Tick } from '../controls/Choice';
import { ErrorText } from '../controls/Field';
import { Card, Small, Soft, Stack, Tag, Title } from '../controls/layout';
import { useWhenChanged } from '../controls/use-when-changed';
import { Part } from '../order/Part';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice, useSaleState, type ValueProps } from '../order/use-sale';
import { useReported } from '../provider/host';
import type { SurfaceProps } from '../theme/Surface';
import { Consent, Entry, List } from './NoticeReader.styles';
import { PreInsureDialog } from './PreInsureDialog';
import { isCustomerNotice, type Reading } from './reading';
import { ReadingDialog } from './ReadingDialog';
import { useText } from './texts';

const ONE_LINE = 25;

export interface NoticeReaderProps extends ValueProps<string[]>, SurfaceProps {
  documents?: Material[];
  /** A countdown, a confirmation with a health notice, and the parties that a customer notice names. */
  reading?: Reading;
  /** How many pixels short of its end a document counts as read. One line unless given. */
  tolerance?: number;
}

/** Mandatory reading and consent. Its value is the ids of the documents agreed to. */
export function NoticeReader({
  className,
  ref,
  disabled,
  tolerance = ONE_LINE,
  ...props
}: NoticeReaderProps) {
  const t = useText();
  const documents = useSaleState(({ offer }) => offer?.documents) ?? props.documents ?? [];
  const reading: Reading = useSaleState(({ offer }) => offer?.reading) ?? props.reading ?? {};
  const { preInsure } = reading;
  const [agreed, setAgreed] = useDraftSlice('agreedDocumentIds', props);
  const [openId, setOpenId] = useState<string>();
  const mandatory = documents
    .filter((one) => one.whetherMandatoryRead)
    .map((one) => one.materialId);
  const required = preInsure ? [preInsure.materialId, ...mandatory] : mandatory;
  const unread = required.filter((id) => !agreed.includes(id));
  const open = documents.find(({ materialId }) => materialId === openId);
  const problem =
    unread.length > 0 ? ({ code: 'documents.unread', severity: 'error' } as const) : undefined;
  const { error, path } = useFieldMessages('', {
    agreedDocumentIds: openId ? undefined : problem,
  }).of('agreedDocumentIds');
  useReported(agreed, [problem]);

  // Trying to go on opens what is still to be read.
  const attempt = useSaleState(({ step, attempts, wanted }) =>
    step === 'notices' ? attempts : wanted?.path === path && wanted,
  );
  useWhenChanged(attempt, () => attempt && setOpenId(unread[0]));

  function answer(id: string, agrees: boolean) {
    const others = agreed.filter((other) => other !== id);
    setAgreed(agrees ? [...others, id] : others);
    setOpenId(agrees ? unread.find((other) => other !== id) : undefined);
  }

  return (
    <Part {...{ className, ref, disabled }}>
      <Card>
        <Stack $gap={1}>
          <Title $large>{t('title')}</Title>
          <Soft>{t(documents.length > 0 ? 'lead' : 'empty')}</Soft>
        </Stack>
        <List>
          {documents.map(({ materialId, materialName, whetherMandatoryRead }) => (
            <li key={materialId}>
              <Entry type="button" aria-haspopup="dialog" onClick={() => setOpenId(materialId)}>
                <span>{materialName}</span>{' '}
                {agreed.includes(materialId) ? (
                  <Tag>{t('agreed')}</Tag>
                ) : (
                  <Small as="span">{t(whetherMandatoryRead ? 'toRead' : 'optional')}</Small>
                )}
              </Entry>
            </li>
          ))}
        </List>
        {required.length > 0 && (
          <Consent>
            <Tick
              type="checkbox"
              data-path={path}
              checked={unread.length === 0}
              onChange={() => (unread[0] ? setOpenId(unread[0]) : setAgreed([]))}
            />
            {t('consent')}
          </Consent>
        )}
        {error && <ErrorText>{error}</ErrorText>}
      </Card>
      {preInsure && openId === preInsure.materialId && (
        <PreInsureDialog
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
          tolerance={tolerance}
          onAgree={() => answer(open.materialId, true)}
          onClose={() => answer(open.materialId, false)}
        />
      )}
    </Part>
  );
}
