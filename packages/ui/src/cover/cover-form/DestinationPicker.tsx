import { isSchengenTrip } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { X } from 'lucide';
import { useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import { useSettings } from '../../base/provider/settings';
import { isForInputMethod } from '../../controls/composition';
import type { ControlProps } from '../../controls/Field';
import { Icon } from '../../controls/Icon';
import { Menu, MenuItem } from '../../controls/Menu';
import { PopoverAnchor } from '../../controls/Popover';
import { ForScreenReaders, Small } from '../../controls/layout';
import { useAfterPress } from '../../controls/use-after-press';
import { useLatest } from '../../controls/use-latest';
import { useListbox } from '../../controls/use-listbox';
import { Box, Chosen } from './DestinationPicker.styles';
import { destinationNamed, loadPinyin, searchDestinations } from './search-destinations';
import { useText } from './texts';

interface DestinationPickerProps {
  control: ControlProps;
  territory: readonly string[] | undefined;
  value: string[];
  onChange: (codes: string[]) => void;
}

export function DestinationPicker({ control, territory, value, onChange }: DestinationPickerProps) {
  const t = useText();
  const { language } = useSettings();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  const nameOf = (code: string) => destinationName(code, language);
  const focusInput = () => anchor?.querySelector('input')?.focus();
  const [text, setText] = useState('');
  const [composing, setComposing] = useState(false);
  // From the first focus, and so before a word is typed. If it fails, the next focus asks again.
  const pinyin = useRequest();
  const search = () => searchDestinations(text, territory).filter((code) => !value.includes(code));
  const items = search();

  function add(code: string) {
    if (!value.includes(code)) onChange([...value, code]);
    setText('');
  }

  const list = useListbox(control.id, items, add);

  // Enter may be quicker than the pinyin. It then takes the best match once that has come.
  const takeBest = useLatest((entered: string) => {
    const [best] = search();
    if (entered !== text || !best) return;
    add(best);
    list.hide();
  });
  const isAwaitingPinyin = pinyin.loading && text !== '' && items.length === 0;

  // Text left behind is a choice too. If it names no place, the rules say so.
  const takeText = useAfterPress(() => add(destinationNamed(text, territory) ?? text.trim()));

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
          const name = nameOf(code);
          return (
            <Chosen
              key={code}
              type="button"
              aria-label={t('removeDestination', { name })}
              onClick={() => remove(code)}
            >
              {name} <Icon of={X} />
            </Chosen>
          );
        })}
        <input
          {...control}
          {...list.input}
          part={undefined}
          placeholder={value.length === 0 ? t('search') : undefined}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            list.show(0);
          }}
          onFocus={() => pinyin.run(loadPinyin)}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onBlur={() => {
            list.hide();
            if (text.trim() && document.hasFocus()) takeText();
          }}
          onKeyDown={(event) => {
            if (event.key === 'Backspace' && !event.repeat && !text) remove(value.at(-1));
            if (event.key === 'Enter' && isAwaitingPinyin && !isForInputMethod(event)) {
              event.preventDefault();
              event.stopPropagation();
              loadPinyin().then(
                () => takeBest.current(text),
                () => undefined,
              );
            } else list.input.onKeyDown(event);
          }}
        />
      </Box>
      <Menu {...list.menu}>
        {!list.menu.hidden &&
          items.map((code, index) => (
            <MenuItem key={code} {...list.item(index)}>
              {nameOf(code)}
              {isSchengenTrip([code]) && <Small as="span">{t('schengen')}</Small>}
            </MenuItem>
          ))}
      </Menu>
      <Small role="status">
        {text && !composing && !pinyin.loading && items.length === 0 && t('noMatch')}
      </Small>
      {/* A choice empties the box and leaves the focus in it, so nothing else would tell of it. */}
      <ForScreenReaders aria-live="polite" aria-atomic>
        {value.length > 0 && `${t('destinations')}: ${value.map(nameOf).join(t('partySeparator'))}`}
      </ForScreenReaders>
    </PopoverAnchor>
  );
}
