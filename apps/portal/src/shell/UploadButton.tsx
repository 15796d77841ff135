import { FailureNote, FileButton, Spinner, useAction } from '@baodan/ui/internal/shell';

export const SHEETS = '.xlsx,.xls,.csv,.tsv,.txt';
export const DOCUMENTS = '.pdf,.jpg,.jpeg,.png';

interface UploadButtonProps {
  accept: string;
  send: (multipartFile: File) => Promise<unknown>;
  children: string;
}

export function UploadButton({ accept, send, children }: UploadButtonProps) {
  const { run, busy, failure } = useAction();
  return (
    <>
      <FileButton accept={accept} disabled={busy} onFile={(file) => run(() => send(file))}>
        {busy && <Spinner />}
        {children}
      </FileButton>
      {failure && <FailureNote failure={failure} />}
    </>
  );
}
