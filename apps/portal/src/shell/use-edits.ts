import { useState } from 'react';

/** A form over a record. `edits` has only what was touched, so that a save undoes nobody else's change. */
export function useEdits<Form extends object>(saved: Form) {
  const over = JSON.stringify(saved);
  const [typed, setTyped] = useState<{ over: string; edits: Partial<Form> }>();
  // They give way when the record changes, as it does once they are saved.
  if (typed && typed.over !== over) setTyped(undefined);
  const edits: Partial<Form> = typed?.edits ?? {};
  const value = { ...saved, ...edits };
  const bind = <Field extends keyof Form>(field: Field) => ({
    value: value[field],
    onChange: (next: Form[Field]) =>
      setTyped((last) => ({ over, edits: { ...last?.edits, [field]: next } })),
  });
  return { value, edits, bind, reset: () => setTyped(undefined) };
}

export type Edits<Form extends object> = ReturnType<typeof useEdits<Form>>;
