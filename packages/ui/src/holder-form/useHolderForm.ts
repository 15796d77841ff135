import type { Holder, PersonLimits } from '@baodan/validators';
import { holderSchema } from '@baodan/validators/yup';
import { yupResolver } from '@hookform/resolvers/yup';
import { useEffect, useMemo } from 'react';
import { useForm, type FieldError } from 'react-hook-form';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice, type ValueProps } from '../order/use-sale';
import type { Binding } from '../people/binding';
import { useSettings } from '../provider/settings';

/** The draft owns the value. The form validates it, and decides nothing else. */
export function useHolderForm(props: ValueProps<Holder>, limits: PersonLimits): Binding<Holder> {
  const { language } = useSettings();
  const [value, setValue] = useDraftSlice('holder', props);
  const resolver = useMemo(
    () => yupResolver(holderSchema({ ...limits, language })),
    [limits, language],
  );
  const { formState, trigger } = useForm({
    values: value as Required<Record<keyof Holder, string>>,
    resolver,
    resetOptions: { keepErrors: true },
  });
  useEffect(() => void trigger(), [trigger, value, resolver]);

  const errors = Object.entries(formState.errors as Record<string, FieldError>);
  return {
    value,
    change: (changes) => setValue({ ...value, ...changes }),
    messages: useFieldMessages<keyof Holder>(
      'holder',
      Object.fromEntries(errors.map(([field, { message }]) => [field, message])),
    ),
  };
}
