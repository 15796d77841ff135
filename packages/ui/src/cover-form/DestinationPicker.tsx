import { isSchengenTrip } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { useCombobox } from 'downshift';
import { useState } from 'react';
import type { ControlProps } from '../controls/Field';
import { Small } from '../controls/layout';
import { Menu, MenuItem } from '../controls/Menu';
import { PopoverAnchor } from '../controls/Popover';
import { useDownshiftEnvironment } from '../controls/use-downshift-environment';
import { useSettings } from '../provider/settings';
import { Box, Chosen } from './DestinationPicker.styles';
import { destinationNamed, searchDestinations } from './search-destinations';
import { useText } from './texts';

interface DestinationPickerProps {
  control: ControlProps;
  value: string[];
  onChange: (codes: string[]) => void;
}

const { InputChange, InputKeyDownEnter, ItemClick } = useCombobox.stateChangeTypes;

export function DestinationPicker({ control, value, onChange }: DestinationPickerProps) {
  const t = useText();
  const { language } = useSettings();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const environment = useDownshiftEnvironment(anchor);
  const focusInput = () => anchor?.querySelector('input')?.focus();
  const [text, setText] = useState('');
  const [composing, setComposing] = useState(false);
  const items = searchDestinations(text).filter((code) => !value.includes(code));

  function add(code: string | null | undefined) {
    if (!code) return;
    if (!value.includes(code)) onChange([...value, code]);
    setText('');
  }

  const combobox = useCombobox({
    items,
    inputValue: text,
    selectedItem: null,
    inputId: control.id,
    labelId: `${control.id}-label`,
    ...(environment && { environment }),
    stateReducer: (_, { type, changes }) =>
      type === InputChange ? { ...changes, highlightedIndex: 0 } : changes,
    onStateChange({ type, selectedItem }) {
      if (type === InputKeyDownEnter || type === ItemClick) add(selectedItem);
    },
  });

  function remove(code: string | undefined) {
    onChange(value.filter((other) => other !== code));
    focusInput();
  }

  return (
    <PopoverAnchor ref={setAnchor}>
      <Box
        part={control.part}
        data-invalid={control['aria-invalid']}
        onClick={({ target, currentTarget }) => target === currentTarget && focusInput()}
      >
        {value.map((code) => {
          const name = destinationName(code, language);
          return (
            <Chosen
              key={code}
              type="button"
              aria-label={t('removeDestination', { name })}
              onClick={() => remove(code)}
            >
              {name} ×
            </Chosen>
          );
        })}
        <input
          {...combobox.getInputProps({
            ...control,
            part: undefined,
            placeholder: value.length === 0 ? t('search') : undefined,
            onChange: ({ currentTarget }) => setText(currentTarget.value),
            onCompositionStart: () => setComposing(true),
            onCompositionEnd: () => setComposing(false),
            // Text left behind is a choice too. If it names no place, the rules say so.
            onBlur: () =>
              text.trim() && document.hasFocus() && add(destinationNamed(text) ?? text.trim()),
            onKeyDown: ({ key, repeat }) =>
              key === 'Backspace' && !repeat && !text && remove(value.at(-1)),
          })}
        />
      </Box>
      <Menu
        {...combobox.getMenuProps({ onMouseDown: (event) => event.preventDefault() })}
        hidden={!combobox.isOpen || items.length === 0}
      >
        {combobox.isOpen &&
          items.map((code, index) => (
            <MenuItem
              key={code}
              data-highlighted={index === combobox.highlightedIndex}
              {...combobox.getItemProps({ item: code, index })}
            >
              {destinationName(code, language)}
              {isSchengenTrip([code]) && <Small as="span">{t('schengen')}</Small>}
            </MenuItem>
          ))}
      </Menu>
      <Small role="status">{text && !composing && items.length === 0 && t('noMatch')}</Small>
    </PopoverAnchor>
  );
}
