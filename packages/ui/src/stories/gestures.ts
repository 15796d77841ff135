/** Pastes text or a file, as the browser would, into whatever has the focus. */
export function paste(content: string | File, target = document.activeElement): void {
  const clipboardData = new DataTransfer();
  if (typeof content === 'string') clipboardData.setData('text/plain', content);
  else clipboardData.items.add(content);
  target?.dispatchEvent(
    new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
  );
}

export function drop(file: File, target: Element): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** Chooses a file with a button, in place of the system's dialog. */
export function chooseFile(file: File, button: Element): void {
  const input = button.nextElementSibling as HTMLInputElement;
  const chosen = new DataTransfer();
  chosen.items.add(file);
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}
