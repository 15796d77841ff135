import { object, string, ValidationError, type StringSchema, type TestConfig } from 'yup';
import { messageFor, type Language } from '../messages';
import type { Problem } from '../problem';

export interface Wording {
  /** Chinese unless given. */
  language?: Language | undefined;
}

/** Reports each error under the field that it is keyed by, with the problem's code as its `type`. */
export function rule<Value>(
  check: (value: Value) => Record<string, Problem | undefined>,
  { language = 'zh-cn' }: Wording,
): TestConfig<Value> {
  return {
    name: 'rules',
    test(value, context) {
      const errors = Object.entries(check(value)).flatMap(([field, problem]) =>
        problem?.severity === 'error'
          ? context.createError({
              path: [context.path, field].filter(Boolean).join('.'),
              type: problem.code,
              // A function, or yup would look for ${…} in what the person typed.
              message: () => messageFor(problem, language),
            })
          : [],
      );
      return errors.length === 0 || new ValidationError(errors);
    },
  };
}

type Text = StringSchema<string, object, '', 'd'>;

/** A form of text fields, each '' when missing or null, that passes when `check` finds no error. */
export function form<Field extends string>(
  fields: Field[],
  check: (value: Record<Field, string>) => Record<string, Problem | undefined>,
  wording: Wording,
) {
  const text = string()
    .transform((value: unknown) => value ?? undefined)
    .default('');
  const shape = Object.fromEntries(fields.map((field) => [field, text])) as Record<Field, Text>;
  const isText = (value: object) =>
    fields.every((field) => typeof Reflect.get(value, field) === 'string');
  // A value of another type is yup's own to report.
  return object(shape).test(
    rule((value) => (isText(value) ? check(value as Record<Field, string>) : {}), wording),
  );
}
