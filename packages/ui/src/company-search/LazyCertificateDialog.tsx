import { lazy, Suspense } from 'react';
import { Dialog } from '../controls/Dialog';
import { Small } from '../controls/layout';
import { Note } from '../controls/Note';
import { Spinner } from '../controls/Spinner';
import type { CertificateDialogProps } from './CertificateDialog';
import { useText } from './texts';

function NotLoaded({ onClose }: CertificateDialogProps) {
  const t = useText();
  return (
    <Dialog title={t('add')} onClose={onClose}>
      <Note $tone="danger" role="alert">
        {t('notLoaded')}
      </Note>
    </Dialog>
  );
}

// Left to reject, a lost download would unmount the whole page around the search.
const Loaded = lazy(() =>
  import('./CertificateDialog').then(
    ({ CertificateDialog }) => ({ default: CertificateDialog }),
    () => ({ default: NotLoaded }),
  ),
);

/** Few people need the form, so its libraries are fetched only when it opens. */
export function LazyCertificateDialog(props: CertificateDialogProps) {
  const t = useText();
  const waiting = (
    <Small role="status">
      <Spinner /> {t('opening')}
    </Small>
  );
  return (
    <Suspense fallback={waiting}>
      <Loaded {...props} />
    </Suspense>
  );
}
