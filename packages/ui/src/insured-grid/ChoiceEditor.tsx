import { optionLabel, type Option } from '@baodan/validators';
import type { AriaAttributes, KeyboardEvent } from 'react';
import { useText } from '../controls/texts';
import type { Field } from '../order/insured-problems';
import { useSettings } from '../provider/settings';
import { pressKey, type CellProps } from './cell-keys';
import { readCell } from './cells';

interface ChoiceEditorProps extends CellProps {
  field: Field;
  options: readonly Option[];
  control: AriaAttributes;
}

export function ChoiceEditor({ field, options, control, ...props }: ChoiceEditorProps) {
  const t = useText();
  const { language } = useSettings();
  const { table, person } = props;
  const isChosen = options.some(({ value }) => value === person[field]);
  const choose = (value: string) =>
    table.edit(person.key, readCell(person, field, value, table.rules));

  function onKeyDown(event: KeyboardEvent<HTMLSelectElement>) {
    const { key, ctrlKey, metaKey, currentTarget: select } = event;
    // A code or an English initial chooses at once, which a list of Chinese names has no way to do.
    const isMeant = ({ value, en }: Option) => [value, en[0]].includes(key.toUpperCase());
    const typed = !ctrlKey && !metaKey && options.find(isMeant);
    if (!typed)
      return pressKey(event, props, { edit: () => select.showPicker?.(), clear: () => choose('') });
    event.preventDefault();
    choose(typed.value);
  }

  return (
    <select
      {...control}
      data-editor
      value={isChosen ? person[field] : ''}
      onChange={({ target }) => choose(target.value)}
      onKeyDown={onKeyDown}
    >
      {!isChosen && <option value="">{t('choose')}</option>}
      {options.map(({ value }) => (
        <option key={value} value={value}>
          {optionLabel(options, value, language)}
        </option>
      ))}
    </select>
  );
}
