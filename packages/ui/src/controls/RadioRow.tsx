import { useId } from 'react';
import { Tick, TickLabel } from './Choice';
import { Label } from './Field';
import { Row, Stack } from './layout';

interface RadioRowProps<Value extends string> {
  label: string;
  choices: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioRow<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: RadioRowProps<Value>) {
  const id = useId();
  return (
    <Stack $gap={1.5} role="radiogroup" aria-labelledby={id}>
      <Label as="span" id={id}>
        {label}
      </Label>
      <Row>
        {choices.map(([choice, name]) => (
          <TickLabel key={choice}>
            <Tick
              type="radio"
              name={id}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {name}
          </TickLabel>
        ))}
      </Row>
    </Stack>
  );
}
