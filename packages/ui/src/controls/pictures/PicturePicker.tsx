import type { Problem } from '@baodan/validators';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useWording } from '../../base/language/use-wording';
import { space, token } from '../../base/theme/tokens';
import { ErrorText } from '../ErrorText';
import { FileButton } from '../FileButton';
import { Row, Small, Stack } from '../layout';
import { preparePicture } from './prepare-picture';
import { useText } from './texts';

// Naming the two types has an iPhone convert its HEIC photos.
const ACCEPT = 'image/jpeg,image/png';

const Zone = styled(Stack)`
  justify-items: center;
  padding: ${space(5)} ${space(4)};
  border: 1px dashed ${token.fieldLine};
  border-radius: ${token.radius};
  text-align: center;

  &[data-state='over'] {
    border-color: ${token.brand};
    background: ${token.brandSoft};
  }

  &[data-state='invalid'] {
    border-color: ${token.danger};
  }
`;

const Camera = styled(FileButton)`
  @media not (any-pointer: coarse) {
    display: none;
  }
`;

interface PicturePickerProps {
  label: string;
  error?: string | undefined;
  /** Gets a JPEG or PNG that is small enough to upload. */
  onPick: (picture: Blob) => void;
  children?: ReactNode;
}

/** Takes a picture that is chosen, dropped, pasted or photographed. */
export function PicturePicker({ label, error, onPick, children }: PicturePickerProps) {
  const t = useText();
  const id = useId();
  const say = useWording();
  const [isOver, setOver] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const message = problem ? say.problem(problem) : error;

  async function take(file: Blob) {
    const prepared = await preparePicture(file);
    setProblem('problem' in prepared ? prepared.problem : undefined);
    if ('picture' in prepared) onPick(prepared.picture);
  }

  function receive(event: Event, transfer: DataTransfer | null) {
    const file = transfer?.files[0];
    setOver(false);
    if (!file) return;
    event.preventDefault();
    void take(file);
  }

  // Anywhere in its dialog or component, but not in the page around it, whose pastes are its own.
  const zone = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const around = zone.current?.closest<HTMLElement>('dialog, fieldset');
    const onPaste = (event: ClipboardEvent) =>
      around?.matches(':disabled') || receive(event, event.clipboardData);
    around?.addEventListener('paste', onPaste);
    return () => around?.removeEventListener('paste', onPaste);
  });

  const button = {
    accept: ACCEPT,
    'aria-describedby': `${id}-note`,
    onFile: (file: File) => void take(file),
  };
  return (
    <Zone
      ref={zone}
      $gap={3}
      role="group"
      aria-labelledby={id}
      // A click anywhere in it gives it the focus, and so the next paste.
      tabIndex={-1}
      data-state={isOver ? 'over' : message ? 'invalid' : 'idle'}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => receive(event.nativeEvent, event.dataTransfer)}
    >
      <b id={id}>{label}</b>
      {children}
      <Row>
        <Camera {...button} capture="environment">
          {t('camera')}
        </Camera>
        <FileButton {...button} data-autofocus>
          {t('choose')}
        </FileButton>
      </Row>
      {message ? (
        <ErrorText id={`${id}-note`}>{message}</ErrorText>
      ) : (
        <Small id={`${id}-note`}>{t('hint')}</Small>
      )}
    </Zone>
  );
}
