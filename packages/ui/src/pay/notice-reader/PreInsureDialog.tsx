import type { Material } from '@baodan/api-client';
import { useId, useState } from 'react';
import { Button } from '../../controls/Button';
import { Tick, TickLabel } from '../../controls/Choice';
import { Dialog } from '../../controls/Dialog';
import { Note } from '../../controls/Note';
import { Small } from '../../controls/layout';
import { useNotedDocument } from '../../order/trail/use-note';
import { DocumentText } from './DocumentText';
import { Answers, Footer } from './NoticeReader.styles';
import { useText } from './texts';

interface PreInsureDialogProps {
  materialId: string;
  healthNotice: string | undefined;
  /** The notice to customers, while it is still to be read. */
  unreadNotice: Material | undefined;
  onRead: (id: string) => void;
  onAgree: () => void;
  onClose: () => void;
}

export function PreInsureDialog({
  materialId,
  healthNotice,
  unreadNotice,
  onRead,
  onAgree,
  onClose,
}: PreInsureDialogProps) {
  const t = useText();
  const questionId = useId();
  const noteAct = useNotedDocument(materialId);
  const [answer, setAnswer] = useState<'yes' | 'no'>();
  const isHealthy = !healthNotice || answer === 'yes';
  return (
    <Dialog title={t('preInsure')} onClose={onClose}>
      <p>{t('preInsureLead')}</p>
      {unreadNotice && (
        <Button onClick={() => onRead(unreadNotice.materialId)}>
          {t('noticeFirst', { name: unreadNotice.materialName })}
        </Button>
      )}
      {healthNotice && (
        <DocumentText name={t('health')} html={healthNotice} onEnd={() => noteAct('read')}>
          <Answers role="radiogroup" aria-labelledby={questionId}>
            <b id={questionId}>{t('healthQuestion')}</b>
            {(['yes', 'no'] as const).map((choice) => (
              <TickLabel key={choice}>
                <Tick
                  type="radio"
                  name={questionId}
                  checked={answer === choice}
                  onChange={() => setAnswer(choice)}
                />
                {t(choice)}
              </TickLabel>
            ))}
          </Answers>
        </DocumentText>
      )}
      {answer === 'no' && (
        <Note $tone="danger" role="alert">
          {t('notEligible')}
        </Note>
      )}
      <Footer>
        {healthNotice && !answer && <Small>{t('answerFirst')}</Small>}
        <Button onClick={onClose}>{t('disagree')}</Button>
        <Button look="primary" disabled={!isHealthy || Boolean(unreadNotice)} onClick={onAgree}>
          {t('confirm')}
        </Button>
      </Footer>
    </Dialog>
  );
}
