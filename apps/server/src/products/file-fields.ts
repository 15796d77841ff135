import { array, number, object, string, type ISchema, type ObjectShape } from 'yup';

// Each message continues the sentence that the field's path begins.

const MISSING = 'is missing';

export const text = () => string().typeError('must be text').required(MISSING);

export const code = () => text().matches(/^[\w-]+$/, 'must be letters, digits, - and _ only');

export const oneOf = <Value extends string>(values: readonly Value[]) =>
  text().oneOf(values, `must be one of ${values.join(', ')}`);

export const count = (min = 0) =>
  number()
    .typeError('must be a number')
    .required(MISSING)
    .integer('must be a whole number')
    .min(min, `must be ${min} or more`);

export const yuan = () =>
  number()
    .typeError('must be an amount in yuan')
    .required(MISSING)
    .min(0, 'must not be negative')
    .test('fen', 'must have two decimals at most', (value) => Number(value?.toFixed(2)) === value);

export const fields = <Shape extends ObjectShape>(shape: Shape) =>
  object(shape)
    .typeError('must be a set of fields')
    .required(MISSING)
    .exact(({ properties }: { properties: string }) => `has an unknown field: ${properties}`);

export const list = <Item>(item: ISchema<Item>, min = 1) =>
  array(item).typeError('must be a list').required(MISSING).min(min, 'must not be empty');

export const localized = () => fields({ zh: text(), en: text() });

export const format = () =>
  number().typeError('must be 1').required(MISSING).oneOf([1], 'must be 1');
