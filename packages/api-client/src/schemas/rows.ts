import { mixed, ValidationError, type AnyObjectSchema, type InferType, type Schema } from 'yup';
import { isPlainText } from './fields';

type Fields = Record<string, unknown>;

/**
 * A list that may hold thousands of objects. yup takes a third of a millisecond over each, so one
 * that has only plain text is copied here, and yup sees only the others.
 */
export function rows<Item extends AnyObjectSchema>(item: Item) {
  const shape = Object.entries(item.fields as Record<string, Schema>);
  const defaults = Object.entries(item.getDefault() as Fields).filter(
    ([, value]) => value !== undefined,
  );
  const blank = Object.fromEntries(defaults);

  function copyIfPlain(row: unknown): Fields | undefined {
    if (typeof row !== 'object' || !row || Array.isArray(row)) return undefined;
    const copy = { ...blank };
    for (const [name, { type }] of shape) {
      const value = (row as Fields)[name];
      if (value === undefined) continue;
      if (type !== 'string' || !isPlainText(value)) return undefined;
      copy[name] = value;
    }
    return copy;
  }

  function mistakesIn(row: unknown, path: string): ValidationError[] {
    try {
      if (!copyIfPlain(row)) item.required().validateSync(row, { abortEarly: false });
      return [];
    } catch (error) {
      return (error as ValidationError).inner.map(
        (inner) =>
          new ValidationError(
            inner.message,
            undefined,
            inner.path ? `${path}.${inner.path}` : path,
          ),
      );
    }
  }

  const properties = shape.map(([name, field]): [string, object] => [
    name,
    { type: field.type, ...(field.meta()?.jsonSchema as object) },
  ]);
  return mixed((value): value is InferType<Item>[] => Array.isArray(value))
    .transform((value: unknown) =>
      Array.isArray(value)
        ? value.map((row): unknown => copyIfPlain(row) ?? item.cast(row, { assert: false }))
        : (value ?? undefined),
    )
    .default(() => [])
    .test('rows', (_, { originalValue, path }) => {
      const given: unknown[] = Array.isArray(originalValue) ? originalValue : [];
      // The first is enough to go on, and a list of nothing but mistakes must not take long.
      for (const [at, row] of given.entries()) {
        const mistakes = mistakesIn(row, `${path}[${at}]`);
        if (mistakes.length > 0) return new ValidationError(mistakes);
      }
      return true;
    })
    .meta({
      jsonSchema: {
        type: 'array',
        items: { type: 'object', properties: Object.fromEntries(properties) },
      },
    });
}
