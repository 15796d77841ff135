import { messageFor } from '@baodan/validators/messages';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { FailureNote } from '../controls/FailureNote';
import { ForScreenReaders, Row, Soft } from '../controls/layout';
import { Note } from '../controls/Note';
import { useSettings } from '../provider/settings';
import { ColumnsDialog } from './ColumnsDialog';
import { ImportNote } from './ImportNote';
import { PasteDialog } from './PasteDialog';
import { useText } from './texts';
import type { ListImport } from './useListImport';

function CurrentStep({ importer }: { importer: ListImport }) {
  const t = useText();
  const { language } = useSettings();
  const { step, isReading, read, close } = importer;
  switch (step?.name) {
    case 'paste':
      return (
        <PasteDialog
          {...step}
          isReading={isReading}
          onRead={(text) => read({ text })}
          onClose={close}
        />
      );
    case 'columns': {
      const { source, choices, list } = step.reading;
      return (
        <ColumnsDialog
          list={list}
          problem={step.problem}
          isReading={isReading}
          onClose={close}
          onRead={(columns) => read(source, { ...choices, columns }, step.replaces)}
        />
      );
    }
    case 'sheets':
      return (
        <Dialog title={t('sheets')} onClose={close}>
          <Soft>{t('sheetsLead')}</Soft>
          <Row>
            {step.reading.list.sheetsWithPeople?.map((sheet) => (
              <Button
                key={sheet}
                disabled={isReading}
                onClick={() => read(step.reading.source, { sheet })}
              >
                {sheet}
              </Button>
            ))}
          </Row>
        </Dialog>
      );
    case 'refused':
      return (
        <Note $tone="danger" role="alert">
          {messageFor(step.problem, language)}
        </Note>
      );
    case 'failed':
      return <FailureNote failure={step.failure} />;
    case undefined:
      return null;
  }
}

/** Whatever an import has to ask or to tell. */
export function ImportSteps({ importer }: { importer: ListImport }) {
  const t = useText();
  return (
    <>
      <ForScreenReaders role="status">{importer.isReading && t('reading')}</ForScreenReaders>
      <CurrentStep importer={importer} />
      <ImportNote importer={importer} />
    </>
  );
}
