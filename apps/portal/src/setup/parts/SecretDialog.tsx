import { Button, Dialog } from '@baodan/ui';
import { Note, Row, Stack } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Code } from '../../partner/Code';
import { useText } from './texts';

interface Secrets {
  title: string;
  secrets: [name: string, text: string][];
}

function SecretDialog({ title, secrets, onClose }: Secrets & { onClose: () => void }) {
  const t = useText();
  return (
    <Dialog title={title} width={520} onClose={onClose}>
      <Note $tone="warn">{t('shownOnce')}</Note>
      {secrets.map(([name, text]) => (
        <Stack key={name} $gap={1}>
          <b>{name}</b>
          <Code name={name} text={text} />
        </Stack>
      ))}
      <Row>
        <Button look="primary" onClick={onClose}>
          {t('stored')}
        </Button>
      </Row>
    </Dialog>
  );
}

/** The dialog, while there is something in it, and the way to put something there. */
export function useSecrets() {
  const [shown, show] = useState<Secrets>();
  return [shown && <SecretDialog {...shown} onClose={() => show(undefined)} />, show] as const;
}
