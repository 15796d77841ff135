import { useLayoutEffect, useRef, useState, type AriaAttributes, type ClipboardEvent } from 'react';
import { usePasteGuard } from '../controls/usePasteGuard';
import type { LayoutProps } from '../insured-table/useTable';
import type { Field } from '../order/insured-problems';
import { pressKey, type CellProps } from './cell-keys';
import { columnIn, occupationNamed, readTyped } from './cells';
import { fillDown } from './fill-down';

interface TextEditorProps extends CellProps, Pick<LayoutProps, 'onChooseOccupation'> {
  field: Field;
  text: string;
  /** What was typed here and cleared, which editing brings back. */
  cleared: string | undefined;
  readOnly: boolean;
  control: AriaAttributes;
}

/**
 * The cell under the cursor is always a real input, since an input method can start in nothing else.
 * What is typed stays here until the cell is left, so a key costs the same in a list of any length.
 */
export function TextEditor({
  field,
  text,
  cleared,
  readOnly,
  control,
  onChooseOccupation,
  ...props
}: TextEditorProps) {
  const { table, cursor, person } = props;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  // A reader's error on a number that looks right is answered by typing it again, even the same.
  const wasTypedIn = useRef(false);
  const isEditing = typed !== undefined;
  const isOccupation = field === 'occupationCode';
  const guard = usePasteGuard(type);

  useLayoutEffect(() => {
    if (!isEditing && input.current?.matches(':focus')) input.current.select();
  });

  function type(next: string) {
    wasTypedIn.current = true;
    setTyped(next);
  }

  function cancel() {
    wasTypedIn.current = false;
    setTyped(undefined);
  }

  const save = (next: string) =>
    table.edit(person.key, readTyped(person, field, next, table.rules));

  function commit() {
    if (isEditing && wasTypedIn.current) save(typed);
    cancel();
  }

  /** Words that name no one occupation are searched for. */
  function finish(): boolean {
    const isSearch = isOccupation && typed && !occupationNamed(typed, table.rules.occupations);
    if (isSearch) onChooseOccupation(person.key, typed);
    (isSearch ? cancel : commit)();
    return !isSearch;
  }

  function edit() {
    if (readOnly || isEditing) return;
    if (isOccupation) return onChooseOccupation(person.key);
    wasTypedIn.current = Boolean(cleared);
    setTyped(cleared ?? text);
  }

  function editAtEnd() {
    edit();
    input.current?.setSelectionRange(text.length, text.length);
  }

  function paste(event: ClipboardEvent<HTMLInputElement>) {
    const pasted = event.clipboardData.getData('text');
    const column = columnIn(pasted);
    if (!/[\t\n]/.test(pasted.trim())) return guard.onPaste(event);
    if (!column || !fillDown(table, cursor.line, field, column)) return;
    event.preventDefault();
    cancel();
  }

  return (
    <>
      <input
        {...control}
        ref={input}
        data-editor={isEditing ? 'editing' : 'selected'}
        autoComplete="off"
        spellCheck={false}
        readOnly={readOnly}
        value={typed ?? text}
        onChange={({ target }) => type(target.value)}
        onInput={guard.dismiss}
        onFocus={({ target }) => isEditing || target.select()}
        onBlur={commit}
        onMouseDown={({ currentTarget }) => currentTarget.matches(':focus') || cursor.stay()}
        onClick={edit}
        onPaste={paste}
        onKeyDown={(event) =>
          pressKey(event, props, {
            isEditing,
            edit: editAtEnd,
            cancel,
            finish,
            clear: () => readOnly || save(''),
          })
        }
      />
      {guard.warning && <small role="alert">{guard.warning}</small>}
    </>
  );
}
