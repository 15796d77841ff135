import { useRef, type ComponentProps } from 'react';
import { Button } from './Button';

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  accept: string;
  /** Opens the camera, on a device that has one. */
  capture?: 'environment';
  onFile: (file: File) => void;
}

export function FileButton({ accept, capture, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        capture={capture}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, once it is mended, would be no change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
